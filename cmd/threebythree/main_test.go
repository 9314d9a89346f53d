package main

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"threebythree/generator/survey"
	"threebythree/verify/patience"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"threebythree": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script"})
}

func TestInterruptedSurveyPrintsWhatItCovered(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	quitter := func(seed uint64) survey.Outcome {
		if seed == 109 {
			cancel()
		}
		return survey.Won
	}
	line, err := surveyVariant(ctx, 100, math.MaxUint64, 1, patience.Variants()[0], func() survey.Judge {
		return quitter
	})
	if !errors.Is(err, context.Canceled) || !line.Partial || line.Won != 10 || *line.First != 100 || *line.Last != 109 {
		t.Errorf("got %+v, %v", line, err)
	}
}
