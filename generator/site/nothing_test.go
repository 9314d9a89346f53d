package site

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/a-h/templ"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/templates/words"
)

// nothingKind is the least that a kind of puzzle can be, and the pattern for a new one. Its puzzle is a button.
var nothingKind = &kind.Kind{
	Name: "nothing",
	Settings: kind.Settings{
		SeriesKey: "button",
		ReadSeries: func(readers map[string]source.Reader) func() (kind.Picker, error) {
			var z nothing
			readers["button"] = source.Text(&z.label)
			return func() (kind.Picker, error) { return z, nil }
		},
	},
	Storage: kind.Storage{
		UsualSeries: func(string) string { return "nothing" },
		Read: func(r kind.Record) (kind.Puzzle, error) {
			values, err := r.Values("seed")
			if err != nil {
				return nil, err
			}
			seed, err := strconv.ParseUint(values[0], 10, 64)
			return nothing{r.Rules, seed}, err
		},
	},
	Web: kind.Web{
		Sources: nothingSources, Style: "nothing.css", Home: "nothing/", FreePlay: "nothing/",
		Intro:    func(p templates.Page) templ.Component { return p.Rich("nothing.task") },
		Announce: func(w *words.Catalogue, _ kind.Daily) string { return w.Say("nothing.task") },
		Pages: func(site kind.Site) ([]kind.Page, error) {
			title, stage := site.Words.Say("series.nothing"), templates.Stage{First: site.First, Last: site.Last}
			stage.Heading, stage.Kind = title, "nothing"
			return []kind.Page{{
				Page: templates.Page{Path: "nothing/", Title: title, Script: "play.js", Style: "nothing.css"},
				Draw: func(p templates.Page) templ.Component { return templates.Play(p, stage, templ.NopComponent) },
				Menu: title, Offline: true,
			}}, nil
		},
	},
}

// nothingSources stands for the folder templates/nothing.
var nothingSources = fstest.MapFS{
	"js/kind.js": {Data: []byte(`
import { button } from "../../js/shell/dom.js";
import { say } from "../../js/shell/words.js";

const stateAfter = async (_, moves) => ({ moves, result: moves.length ? "won" : "open" });

export const kind = {
  name: "nothing",
  describe: ({ label }) => label,
  recall: async (label) => ({ label }),
  face: ({ label }, controls) => ({
    board: button(label, () => controls.play("press"), { class: "nothing" }),
    goal: say("nothing.task"),
    sketch: () => ({}),
    show: () => ({}),
    point() {},
  }),
  stateAfter,
  play: (puzzle, _, move) => stateAfter(puzzle, [move]),
  hint: async () => ({ move: "press", text: say("nothing.task") }),
  ending: async () => ({ emoji: "🟩", summary: say("nothing.task"), replayUrl: location.href }),
  daily: (_, { title }) => ({ name: title, about: say("nothing.task") }),
  undo: true,
};`)},
	"css/nothing.css":    {Data: []byte(".nothing { color: teal }")},
	"words/en/game.yaml": {Data: []byte("nothing.task: Press the button.\nkind.nothing.play: Play nothing")},
	"words/de/game.yaml": {Data: []byte("nothing.task: Drück den Knopf.")},
	"words/en/pages.yaml": {Data: []byte(`
series.nothing: nothing at all
kind.nothing.today: today’s nothing
kind.nothing.that-day: That day’s nothing
kind.nothing.invitation: Play today’s nothing
kind.nothing.title: Nothing for {date}`)},
}

// A nothing is a puzzle, and also the picker of others like it.
type nothing struct {
	label string
	seed  uint64
}

func (z nothing) Settings() string                         { return z.label }
func (z nothing) Due(date.Date) bool                       { return true }
func (z nothing) Pick(draw kind.Draw) (kind.Puzzle, error) { return z.Pin(draw.Date, draw.Seeds()()) }
func (z nothing) Pin(_ date.Date, seed uint64) (kind.Puzzle, error) {
	return nothing{z.label, seed}, nil
}

func (z nothing) Identity() string             { return fmt.Sprint("button ", z.seed) }
func (z nothing) WithoutSolution() kind.Puzzle { return z }
func (z nothing) JSON(kind.Daily) kind.Keys    { return z.Listing() }
func (z nothing) Listing() kind.Keys           { return kind.Keys{"label": z.label, "seed": fmt.Sprint(z.seed)} }

func (z nothing) Record() kind.Record {
	return kind.Record{Rules: z.label, Fields: []string{fmt.Sprint("seed=", z.seed)}, Body: "press"}
}

func (z nothing) Summary() kind.Summary {
	return kind.Summary{Rules: z.label, Seed: fmt.Sprint(z.seed), Solution: "press", Difficulty: "one press"}
}

func (z nothing) DrawSolution(p templates.Page, at kind.Daily) templ.Component {
	return templates.Spoiler(at.Day, at.Series, p.Say("nothing.task"))
}

func (z nothing) Print(w *words.Catalogue) kind.Print {
	picture := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 30"><text y="20" font-size="9">` +
		html.EscapeString(z.label) + `</text></svg>`
	return kind.Print{Task: w.Say("nothing.task"), Puzzle: picture, Answer: picture}
}

func TestANewKindNeedsOnlyItsOwnFolders(t *testing.T) {
	const settings = seriesHead + "  - {name: nothing, button: Go}\n"
	const pin = "pins: [{date: 2026-12-31, series: nothing, seed: 7}]\n"
	for name, list := range map[string]kind.List{
		"alone": {nothingKind}, "with the games": append(slices.Clone(kinds.All), nothingKind),
	} {
		t.Run(name, func(t *testing.T) {
			f := newSite(t, "-- site.yaml --\n"+settings+pin)
			f.kinds = list
			f.build()
			holds(t, f.read("content/calendar/2026-12.txt"), "2026-12-31 nothing Go seed=7 : press\n")
			holds(t, f.read("public/index.html"), "today’s nothing", "Press the button.", "assets/nothing-")
			holds(t, f.read("public/nothing/index.html"), `data-kind="nothing"`, ">nothing at all</a>")
			holds(t, f.read("public/day/2026-12-31/nothing/index.html"), "Nothing for Thursday 31 December 2026")
			holds(t, f.read("public/day/2026-12-31/solution/nothing/index.html"), "<summary>Press the button.")
			holds(t, f.read("public/api/2026-12-31.json"), `"kind":"nothing"`, `"label":"Go"`, `"seed":"7"`)
			holds(t, f.read("public/feed.xml"), "Press the button.")
			holds(t, f.read("public/sw.js"), `"nothing/"`, "assets/nothing-")
			holds(t, fmt.Sprint(f.tree("public/assets")),
				`{class:"nothing"}`, ".nothing{color:teal}", `"nothing.task":"Press the button."`)
			if again := f.build(); again.Added+again.Written != 0 {
				t.Errorf("a second build changed the site: %+v", again)
			}

			stored, errStored := f.storedPuzzles("2026-12-31", "2026-12-31")
			desk := newDesk(t.Context(), f.Options, "http://localhost", new(calendar.Memory))
			plan, _, errDesk := desk.plan(t.Context(), 1)
			_, errUpgrade := f.Options.upgrade(t.Context())
			f.write("content/site.yaml", settings+pin+"language: de\n")
			_, errPrint := Print(PrintOptions{Dir: f.Dir, Out: f.path("paper"), From: "2026-12-31", Days: 1, kinds: list})
			if err := cmp.Or(errStored, errDesk, errUpgrade, errPrint); err != nil {
				t.Fatal(err)
			}
			holds(t, fmt.Sprint(stored), "label:Go", "seed:7")
			holds(t, fmt.Sprint(plan.Days[0].Puzzles), "Go, one press", "seed 7")
			holds(t, f.read("paper/sheet-2026-12-31-a4.html"), ">Go</text>", "Drück den Knopf.")
		})
	}
}
