module github.com/fairy/fairy

go 1.24.0

require (
	github.com/gofrs/flock v0.13.0
	github.com/google/go-cmp v0.7.0
	github.com/pkg/browser v0.0.0-20240102092130-5ac0b6a4141c
	github.com/santhosh-tekuri/jsonschema/v6 v6.0.2
	golang.org/x/sync v0.19.0
	golang.org/x/text v0.33.0
	gonum.org/v1/gonum v0.16.0
	pgregory.net/rapid v1.3.0
)

require golang.org/x/sys v0.37.0
