package practice

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"threebythree/content"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/stock"
	"threebythree/verify/random"
)

func eachSet(t *testing.T, test func(*testing.T, *Set, []Item)) {
	for _, set := range Of(kinds.All) {
		t.Run(set.Name, func(t *testing.T) {
			items, err := set.Items()
			if err != nil {
				t.Fatal(err)
			}
			test(t, set, items)
		})
	}
}

func TestEachKindHasAThousandUnlikePuzzlesOfWideRange(t *testing.T) {
	seen := map[string]bool{}
	eachSet(t, func(t *testing.T, _ *Set, items []Item) {
		for _, item := range items {
			if seen[item.ID] || item.ID != ID(item) || len(item.Summary().Seed) != 13 {
				t.Errorf("%s is a repeat, or has a wrong id or a daily seed", item.ID)
			}
			seen[item.ID] = true
		}
		easy, hard := items[len(items)/10].Rating, items[len(items)*9/10].Rating
		t.Logf("%d puzzles from %d to %d", len(items), items[0].Rating, items[len(items)-1].Rating)
		if len(items) < 1000 || easy > 1300 || hard < 1700 {
			t.Errorf("there are %d puzzles, and the middle 80%% run from %d to %d", len(items), easy, hard)
		}
	})
}

func TestEachThemeHasFiftyPuzzlesAGuideAndWords(t *testing.T) {
	english := kinds.All.Words()
	eachSet(t, func(t *testing.T, set *Set, items []Item) {
		counts := map[string]int{}
		for _, item := range items {
			if found := set.ThemesOf(item.Exercise); !slices.Equal(found, item.Themes) {
				t.Errorf("%s is stored with %v, but has %v", item.ID, item.Themes, found)
			}
			for _, name := range item.Themes {
				counts[name]++
			}
		}
		t.Log(counts)
		for _, theme := range set.Themes {
			if _, err := fs.Stat(content.Files, "articles/"+theme.Guide+".md"); err != nil || counts[theme.Name] < 50 {
				t.Errorf("%s has %d puzzles (%v)", theme.Name, counts[theme.Name], err)
			}
			if words := set.Title(english) + theme.Title(english) + theme.About(english); strings.Contains(words,
				"practice.") {
				t.Errorf("%s lacks words: %s", theme.Name, words)
			}
		}
	})
}

func TestASampleIsProvedRatedAndPrinted(t *testing.T) {
	english := kinds.All.Words()
	eachSet(t, func(t *testing.T, set *Set, items []Item) {
		// A long game takes a minute to prove, and has a test in its kind.
		quick := slices.DeleteFunc(slices.Clone(items), func(item Item) bool {
			moves, isGame := item.Listing()["moves"].(string)
			return isGame && len(strings.Fields(moves)) < 50
		})
		for i := 0; i < len(quick); i += len(quick) / 12 {
			item := quick[i]
			if err := item.Prove(); err != nil {
				t.Errorf("%s: %v", item.ID, err)
			}
			if again := set.Judge(item.Exercise); again.solved != item.solved {
				t.Errorf("%s is stored as solved %v times, but was solved %v", item.ID, item.solved, again.solved)
			}
			if p := item.Print(english); !strings.Contains(p.Answer, "<svg") || strings.Contains(p.Task+p.Given+p.Key, "{") {
				t.Errorf("%s prints as %.200v", item.ID, p)
			}
		}
	})
}

func TestNoDailyPuzzleIsOneForPractice(t *testing.T) {
	names, _ := fs.Glob(content.Files, "stock/*.txt")
	for _, name := range names {
		text, _ := fs.ReadFile(content.Files, name)
		daily, _ := stock.Parse(string(text))
		for _, item := range daily {
			game := kinds.All.Named(item.Kind)
			if puzzle, err := game.Read(item.Record); err != nil || Holds(game, puzzle) {
				t.Errorf("%s is a practice puzzle too (%v)", item, err)
			}
		}
	}
}

func TestTheWholeStockIsUnderTwoMegabytes(t *testing.T) {
	size := 0
	err := fs.WalkDir(content.Files, "stock", func(name string, _ fs.DirEntry, err error) error {
		data, _ := fs.ReadFile(content.Files, name) // a folder has none
		size += len(data)
		return err
	})
	if err != nil || size > 2_000_000 {
		t.Errorf("the stock takes %d bytes (%v)", size, err)
	}
}

func TestTheIndexLeadsToEveryPuzzleInASmallPiece(t *testing.T) {
	eachSet(t, func(t *testing.T, set *Set, items []Item) {
		served, err := set.Served()
		if err != nil {
			t.Fatal(err)
		}
		files := map[string][]byte{}
		for _, file := range served.Files {
			var b bytes.Buffer
			if err := file.Render(&b); err != nil || b.Len() >= 100_000 {
				t.Errorf("%s has %d bytes (%v)", file.Path, b.Len(), err)
			}
			files[file.Path] = b.Bytes()
		}
		var index struct {
			Pieces []struct {
				Path    string
				Puzzles [][3]any
			}
		}
		if err := json.Unmarshal(files[served.Index], &index); err != nil {
			t.Fatal(err)
		}
		for _, listed := range index.Pieces {
			var piece struct {
				Common  map[string]kind.Keys
				Puzzles []struct{ ID, Seed, Common string }
			}
			if err := json.Unmarshal(files[listed.Path], &piece); err != nil {
				t.Fatal(err)
			}
			for i, row := range listed.Puzzles {
				want, got := items[0], piece.Puzzles[i]
				if row[0] != want.ID || row[1] != float64(want.Rating) || got.ID != want.ID ||
					got.Seed != want.Summary().Seed || piece.Common[got.Common] == nil {
					t.Fatalf("%s is listed as %v and served as %v", want.ID, row, got)
				}
				items = items[1:]
			}
		}
		if len(items) > 0 {
			t.Errorf("%d puzzles are not served", len(items))
		}
	})
}

func TestTheFitFindsRatingsOnTheGlickoScale(t *testing.T) {
	dice, items := random.Source(1), make([]Item, 501)
	truth := func(i int) float64 { return float64(1000 + 2*i) }
	for i := range items {
		for strength := range items[i].solved {
			chance := 1 / (1 + math.Pow(10, (truth(i)-float64(900+250*strength))/400))
			for range tries {
				if float64(dice.Below(1e6)) < 1e6*chance {
					items[i].solved[strength]++
				}
			}
		}
	}
	rate(items)
	for first := 0; first < 500; first += 100 {
		excess := 0.0
		for i := first; i < first+100; i++ {
			excess += (float64(items[i].Rating) - truth(i)) / 100
		}
		if math.Abs(excess) > 25 {
			t.Errorf("puzzles from %.0f up are rated %.0f too high", truth(first), excess)
		}
	}
}

// BenchmarkServe is what practice adds to the first build in a process.
func BenchmarkServe(b *testing.B) {
	for b.Loop() {
		sets.Clear()
		for _, set := range Of(kinds.All) {
			if _, err := set.Served(); err != nil {
				b.Fatal(err)
			}
		}
	}
}
