module github.com/fairy/fairy/internal/compare

go 1.24.0

require (
	github.com/corentings/chess/v2 v2.3.2
	github.com/fairy/fairy v0.0.0
)

require golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect

replace github.com/fairy/fairy => ../..
