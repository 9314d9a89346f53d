package patience

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threebythree/generator/internal/source"
	"threebythree/templates"
	markup "threebythree/templates/patience"
	"threebythree/templates/words/wordstest"
	"threebythree/verify/patience"
)

const (
	ownGuides      = "../../../../content/articles/"
	release1Guides = "../../../site/releasetest/testdata/release1/site/content/articles/"
)

// blocksOf reads a guide's blocks of one fence.
func blocksOf(t *testing.T, file, fence string) (diagrams []markup.Diagram) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```"+fence+"\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		if strings.Contains(match[1], "game:") { // a line game
			continue
		}
		block, err := source.ParseYAML(match[1], source.Place{}, new(source.Notes))
		if err != nil {
			t.Fatal(err)
		}
		diagram, err := readBlock(fence, block, templates.Page{Site: &templates.Site{Words: wordstest.English()}})
		if err != nil {
			t.Fatal(err)
		}
		diagrams = append(diagrams, diagram)
	}
	return diagrams
}

// byRuleOfOuts returns the moves that finish a line if there are any, and otherwise those that leave the most outs.
func byRuleOfOuts(game patience.Game) (best []patience.Move) {
	most := -1
	for _, move := range game.Moves() {
		after, _ := game.Play(move)
		score := readingOf(after).outs()
		if readingOf(after).complete() != nil {
			score = 100
		}
		if score > most {
			best, most = nil, score
		}
		if score == most {
			best = append(best, move)
		}
	}
	return best
}

// winsAnyOrder reports whether a player who cannot peek wins however the face-down cards lie.
func winsAnyOrder(game patience.Game) bool {
	return game.Result() == patience.Won || sureMoves(game) != nil
}

func sureMoves(game patience.Game) (sure []patience.Move) {
	for _, move := range game.Moves() {
		after, _ := game.Play(move)
		_, places := move.Square()
		wins := winsAnyOrder(after)
		for next := 1; places && wins && next < after.Left(); next++ {
			cards := after.Deck()
			cards[0], cards[next] = cards[next], cards[0]
			wins = winsAnyOrder(patience.GameFrom(after.Variant(), after.Grid(), cards))
		}
		if wins {
			sure = append(sure, move)
		}
	}
	return sure
}

func TestEachExerciseAcceptsWhatItsGuideTeaches(t *testing.T) {
	teaches := map[string]func(patience.Game) []patience.Move{
		"outs.md": byRuleOfOuts, "divisor-ten.md": byRuleOfOuts, "counting-cards.md": sureMoves,
		"how-to-play.md":  sureMoves,
		"perfect-play.md": sureMoves,
	}
	for folder, exercises := range map[string]int{ownGuides: 7, release1Guides: 4} {
		files, _ := os.ReadDir(folder)
		checked := 0
		for _, file := range files {
			for _, exercise := range blocksOf(t, folder+file.Name(), "exercise") {
				if teaches[file.Name()] == nil {
					t.Fatalf("say here what %s teaches", file.Name())
				}
				checked++
				taught, accepted := teaches[file.Name()](exercise.Game), slices.Concat(exercise.Moves, exercise.Also)
				slices.Sort(accepted)
				refused := slices.ContainsFunc(taught, func(move patience.Move) bool {
					return !slices.Contains(accepted, move)
				})
				// The Outs exercise of release 1 asks for the most outs although a line can be finished, so both count.
				if refused || folder == ownGuides && !slices.Equal(taught, accepted) {
					t.Errorf("%s teaches %v and accepts %v", folder+file.Name(), taught, accepted)
				}
			}
		}
		if checked < exercises {
			t.Errorf("%s: found only %d exercises", folder, checked)
		}
	}
}

func TestTheGuidesCountTheirBoardsRightly(t *testing.T) {
	outsAfter := func(game patience.Game, typed string) int {
		moves, _ := patience.ParseMoves(typed)
		after, _ := game.Replay(moves)
		return readingOf(after).outs()
	}
	position := blocksOf(t, ownGuides+"outs.md", "position")[0].Game
	for move, want := range map[string]int{"c1": 0, "c2": 8, "a2": 27, "a3": 27, "b2": 27, "b3": 27, "c3": 27} {
		if got := outsAfter(position, move); got != want {
			t.Errorf("outs.md: %s leaves %d outs, and the text says %d", move, got, want)
		}
	}
	centre, _ := blocksOf(t, ownGuides+"outs.md", "exercise")[0].Game.Play(patience.Place(4))
	for value := 1; value <= 10; value++ {
		if readingOf(centre).isOut(value) == (value == 4 || value == 9) {
			t.Errorf("outs.md says that only a 4 or a 9 can miss, which is untrue of %d", value)
		}
	}
	if got := outsAfter(blocksOf(t, ownGuides+"divisor-ten.md", "exercise")[0].Game, "b3"); got != 21 {
		t.Errorf("divisor-ten.md: b3 leaves %d outs", got)
	}
	replay := blocksOf(t, ownGuides+"how-to-play.md", "replay")[0]
	games, _ := replay.Game.History(replay.Moves)
	if slices.ContainsFunc(games, func(g patience.Game) bool { return g.Grid().Count() > 6 }) ||
		games[22].Card().Value() != 7 {
		t.Error("how-to-play.md says that the grid never holds more than six cards, and that move 23 places a 7")
	}
}
