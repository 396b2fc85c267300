module github.com/fairy/fairy/internal/compare

go 1.24.0

require (
	github.com/corentings/chess/v2 v2.3.2
	github.com/google/pprof v0.0.0-20250403155104-27863c87afa6
	github.com/fairy/fairy v0.0.0
)

require (
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
	golang.org/x/text v0.33.0 // indirect
)

replace github.com/fairy/fairy => ../..
