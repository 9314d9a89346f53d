package picture

import (
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
)

func TestDrawable(t *testing.T) {
	for text, want := range map[string]string{
		"Été à Łódź": "Été à Łódź", "Пасьянс\u00a0дня": "Пасьянс дня", "Win 🎉 today ❤️": "Win today",
		"每日 3x3": "", "لغز اليوم": "", "आज की पहेली": "", "🎉": "",
	} {
		if got := Drawable(text); got != want {
			t.Errorf("Drawable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLinesStayOnTheCard(t *testing.T) {
	bold, _ := boldFont()
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: 64, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{"Outs": 1, "Counting the outs of every cell": 2,
		"puzzles.example.com/every/day": 2, strings.Repeat("W", 500): 4} {
		lines := wrap(face, text, textWidth, 4)
		if len(lines) != want {
			t.Errorf("%.40q became %q, want %d lines", text, lines, want)
		}
		for _, line := range lines {
			if font.MeasureString(face, strings.TrimSuffix(line, "…")).Ceil() > textWidth {
				t.Errorf("%q is too wide", line)
			}
		}
	}
}
