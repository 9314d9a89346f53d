// Command train writes the coach's networks. Run it from the project's root.
//
//	go run ./cmd/internal/train [-out DIR] [-scale X] [MODEL...]
//
// A model is named by its variant, such as 10-diag. With none, all are trained.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"time"

	"threebythree/verify/patience/coach/train"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "verify/patience/coach/internal/weights", "folder to write to")
	scale := flag.Float64("scale", 1, "multiplies the length of training")
	flag.Parse()
	if _, err := os.Stat(*out); err != nil {
		log.Fatal("train: -out: ", err)
	}
	models := flag.Args()
	if len(models) == 0 {
		models = train.Models()
	}
	for _, model := range models {
		start := time.Now()
		file, err := train.Weights(model, *scale)
		if err == nil {
			err = os.WriteFile(filepath.Join(*out, model+".bin"), file, 0o666)
		}
		if err != nil {
			log.Fatal("train: ", err)
		}
		log.Printf("%-21s %4.0f s", model, time.Since(start).Seconds())
	}
}
