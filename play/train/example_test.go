package train_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/fairy/fairy/play/engine"
	"github.com/fairy/fairy/play/train"
	"github.com/fairy/fairy/transporter"
	"github.com/fairy/fairy/variant"
)

func ExampleRun() {
	v := transporter.Chess()
	trained, err := train.Run(context.Background(), v, &train.Options{Time: 5 * time.Minute, File: "transporter.net"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("against the untrained evaluation:", trained.Score.Percent())

	e := engine.New(v, &engine.Options{Network: trained.Network})
	result, err := e.Search(context.Background(), variant.NewGame(v), engine.Limits{Time: time.Second})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Move())
}
