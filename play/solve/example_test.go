package solve_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/fairy/fairy/board"
	"github.com/fairy/fairy/play/solve"
	"github.com/fairy/fairy/variant"
)

func ExampleProblem() {
	p, err := variant.MustCompile(variant.Orthodox()).ParseFEN("kbK5/pp6/1P6/8/8/8/8/R7 w")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Problem(context.Background(), p, "#2", nil)
	if err != nil {
		log.Fatal(err)
	}
	_ = result.WriteText(os.Stdout)
	// Output:
	// 1.Ra6!
	//
	// #2: 1 solution.
}

func ExampleEnding() {
	table, err := solve.Ending(context.Background(), variant.MustCompile(variant.Orthodox()), "KRvK", nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.ToMove[board.White].Longest[board.White].Length)
	// Output: 16
}
