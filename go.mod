module github.com/fairy/fairy

go 1.24.0

require (
	github.com/google/go-cmp v0.7.0
	golang.org/x/sync v0.19.0
	golang.org/x/text v0.33.0
	gonum.org/v1/gonum v0.16.0
	pgregory.net/rapid v1.3.0
)
