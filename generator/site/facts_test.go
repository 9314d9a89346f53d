package site

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"threebythree/generator/internal/calendar"
	"threebythree/generator/internal/config"
	"threebythree/generator/internal/kinds"
)

const (
	december   = "content/calendar/2026-12.txt"
	ledgerFile = "content/calendar/ledger"

	liveSeries = `series:
  - {name: classic, variant: classic}
  - {name: ending, endgame: tens}
  - {name: lines, lines: [{game: 5x5-k4, win_in: 2}]}
`
	livePins = `pins:
  - {date: 2027-01-01, series: ending, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: JH 2D AH 4D}
  - {date: 2027-01-01, series: lines, black: d2 c3 a2 d4, white: e1 d3 e2 a5}
`
	liveConfig = "salt: tests\nstart: 2026-12-30\n" + liveSeries + livePins
)

// liveSite is built once, by the clock, with days up to 2027-01-04. Those up to 2026-12-31 have begun.
func liveSite(t *testing.T, settings string) *fixture {
	f := newSite(t, "-- site.yaml --\n"+settings)
	setClock(t, "2026-12-31 00:00:00")
	f.Today, f.Ahead = "", 4
	f.build()
	f.Ahead = 0
	return f
}

func (f *fixture) edit(name, pattern, replacement string) {
	f.t.Helper()
	edited := regexp.MustCompile(pattern).ReplaceAllString(f.read(name), replacement)
	if edited == f.read(name) {
		f.t.Fatalf("%s has no %q", name, pattern)
	}
	f.write(name, edited)
}

func (f *fixture) setLedgerBackToVersion1() {
	f.edit(ledgerFile, `(?m)^built .*\n`, "")
	f.edit(ledgerFile, "ledger 3", "ledger 1")
}

// copy returns another site with the same files.
func (f *fixture) copy(t *testing.T) *fixture {
	other := &fixture{t, f.Options}
	other.Dir = t.TempDir()
	if err := os.CopyFS(other.Dir, os.DirFS(f.Dir)); err != nil {
		t.Fatal(err)
	}
	return other
}

func (f *fixture) restore() {
	f.t.Helper()
	if restored, err := Restore(f.t.Context(), f.Options); err != nil || restored == 0 {
		f.t.Fatalf("restored %d puzzles: %v", restored, err)
	}
}

func TestALostPublishedPuzzleStopsTheBuildUntilItIsRestored(t *testing.T) {
	live := liveSite(t, liveConfig)
	setClock(t, "2027-01-01 00:00:00")
	live.build()
	want := live.tree("public/api")
	witnesses := map[string]func(*fixture){
		"the ledger":                  func(f *fixture) { f.remove("public") },
		"a built site of release 2":   (*fixture).setLedgerBackToVersion1,
		"a built site with no ledger": func(f *fixture) { f.remove(ledgerFile) },
	}
	losses := map[string]func(*fixture){
		"a month":          func(f *fixture) { f.remove(december) },
		"an empty file":    func(f *fixture) { f.write(december, "") },
		"composed puzzles": func(f *fixture) { f.edit(january, `(?m)^.*seed=own.*\n`, "") },
		"swapped days": func(f *fixture) {
			swap := strings.NewReplacer("-30 lines", "-31 lines", "-31 lines", "-30 lines")
			f.write(december, swap.Replace(f.read(december)))
		},
	}
	for witness, keepOnly := range witnesses {
		for loss, lose := range losses {
			t.Run(witness+"/"+loss, func(t *testing.T) {
				f := live.copy(t)
				keepOnly(f)
				lose(f)
				damaged := f.tree("content")
				f.refuses("content/calendar/202", "version control", "threebythree restore")
				if _, err := Repick(t.Context(), f.Options, "2027-01-03"); err == nil {
					t.Error("repick went on")
				}
				f.same(damaged, "content")
				f.restore()
				f.build()
				f.same(want, "public/api")
			})
		}
	}
}

func TestTheBuiltSiteOfRelease1ShowsALoss(t *testing.T) {
	const frozen = "releasetest/testdata/release1/"
	f := &fixture{t, Options{Dir: t.TempDir(), Today: "2026-12-06"}}
	err := errors.Join(os.CopyFS(f.Dir, os.DirFS(frozen+"site")), os.CopyFS(f.path("public"), os.DirFS(frozen+"built")))
	if err != nil {
		t.Fatal(err)
	}
	f.remove("content/articles")
	f.edit(december, `(?m)^2026-12-01 (patience tens|lines) .*\n`, "")
	f.refuses("shows as published: 2026-12-01 tens, 2026-12-01 lines.")
	f.restore()
	if added := f.build().Added; added != 0 {
		t.Errorf("the build picked %d puzzles", added)
	}
	holds(t, f.read(december), "2026-12-01 lines 4x4-k4-maker seed=584875883880 ")
}

func TestASiteThatWasBuiltOnceIsRestoredUnderAnotherSalt(t *testing.T) {
	f := liveSite(t, "salt: tests\nstart: 2026-12-30\n"+liveSeries)
	if _, err := Reject(t.Context(), f.Options, "2027-01-03", "classic"); err != nil {
		t.Fatal(err)
	}
	f.build()
	want := f.read(january)
	setClock(t, "2027-01-04 00:00:00")
	f.remove(january)
	f.remove("public")
	f.write("content/site.yaml", "salt: other\nstart: 2026-12-30\nseries: [{name: classic, variant: classic}]\n")
	f.refuses("the ledger shows as published: 2027-01-01 classic, 2027-01-01 ending", "and 7 more", "--afresh")
	if restored, err := Restore(t.Context(), f.Options); err == nil || restored != 4 {
		t.Errorf("with two series gone, restored %d puzzles: %v", restored, err)
	}
	f.refuses("2027-01-01 ending")
	f.write("content/site.yaml", "salt: other\nstart: 2026-12-30\n"+liveSeries)
	f.restore()
	if got := f.read(january); got != want {
		t.Errorf("restored\n%s\nwant\n%s", got, want)
	}
}

func TestALedgerOfRelease2ShowsALossWithNoBuiltSite(t *testing.T) {
	signs := map[string]string{liveConfig: "2026-12-30 ending", smallConfig: "2026-12.txt is missing"}
	for settings, want := range signs {
		f := liveSite(t, settings)
		f.setLedgerBackToVersion1()
		f.remove("public")
		f.remove(december)
		f.refuses(want, "version control")
		if _, err := Restore(t.Context(), f.Options); err == nil || f.exists(december) {
			t.Errorf("restore guessed at the deals: %v", err)
		}
	}
}

func TestAnOldBuiltSiteDoesNotOverruleTheLedger(t *testing.T) {
	f := liveSite(t, smallConfig)
	if _, err := Reject(t.Context(), f.Options, "2027-01-02", "classic"); err != nil {
		t.Fatal(err)
	}
	unbuilt, onAServer := f.copy(t), f.copy(t)
	f.Out = f.path("elsewhere")
	f.build()
	f.Out = ""
	setClock(t, "2027-01-02 00:00:00")
	f.build()

	// A change that no build took to the readers is too late once the day has begun.
	unbuilt.refuses("the built site in", "2027-01-02 classic")
	unbuilt.restore()
	unbuilt.build()

	// A server that builds each push may never send its ledger back.
	onAServer.remove("public")
	onAServer.build()
	onAServer.same(f.tree("public/api"), "public/api")
}

func TestStartCannotPassAPublishedDayUnlessTheSiteStartsAfresh(t *testing.T) {
	f := liveSite(t, smallConfig)
	f.write("public/CNAME", "mine")
	old := f.tree("content/calendar")
	f.write("content/site.yaml", strings.NewReplacer("12-30", "12-31", "tests", "other").Replace(smallConfig))
	f.refuses("Set start back to 2026-12-30.", "threebythree build --afresh")
	f.Afresh = true
	f.build()
	f.same(old, backupsName+"/1/calendar")
	f.Afresh = false
	f.build()
	holds(t, f.read(ledgerFile), `feed-key "other"`)
	if f.exists("public/api/2026-12-30.json") || !f.exists("public/CNAME") {
		t.Error("want the old first day gone, and CNAME kept")
	}
}

const twoPresets = "salt: tests\nstart: 2026-12-30\nlines: false\npresets: [easy, classic]\n"

func TestALostLedgerChangesNoPublishedDay(t *testing.T) {
	live := liveSite(t, twoPresets)
	live.write("content/site.yaml", smallConfig)
	live.build()
	setClock(t, "2027-01-03 00:00:00")
	live.remove(ledgerFile)

	f := live.copy(t)
	f.build()
	f.has("easy", "yynnn")

	f = live.copy(t)
	f.remove("public")
	f.refuses("ledger is missing", "the series easy")
	f.write(ledgerFile, "threebythree ledger 2\nfeed-key \"tests\"\nwithdrawn easy 2027-01-01\n")
	f.build()
	f.has("easy", "yynnn")

	f = live.copy(t)
	f.edit("content/site.yaml", "tests", "other")
	f.refuses("ledger is missing", "the feed's ids")
}

func TestAPresetDroppedUnderReleaseOneStaysOff(t *testing.T) {
	f := liveSite(t, twoPresets)
	for _, month := range []string{december, january} {
		f.edit(month, ` target=\d+ streak=\d+`, "")
		f.edit(month, "calendar 2", "calendar 1")
	}
	f.remove(ledgerFile)
	f.remove("public")
	f.write("content/site.yaml", smallConfig)
	f.build()
	f.has("easy", "nnnn")
	f.has("classic", "yyyy")
}

func TestARejectedPuzzleThatAMergeBringsBackIsPickedAgain(t *testing.T) {
	f := liveSite(t, smallConfig)
	before := f.read(january)
	done, err := Reject(t.Context(), f.Options, "2027-01-03", "classic")
	if err != nil {
		t.Fatal(err)
	}
	after := f.read(january)
	f.write(january, before)
	if listed, err := Calendar(f.Dir, "2027-01-03", "2027-01-03"); err != nil || listed[0].Seed != done.NewSeed {
		t.Errorf("calendar lists %+v (%v), want seed %s", listed, err, done.NewSeed)
	}
	holds(t, f.notes(), "2027-01-03 classic had a puzzle that you rejected")
	holds(t, f.read(january), after)
	holds(t, f.read("public/api/2027-01-03.json"), done.NewSeed)
}

func TestAPretendedDateChangesNothingOnTheRealSite(t *testing.T) {
	live := liveSite(t, twoPresets)
	live.write("content/site.yaml", smallConfig)
	live.build()
	live.write("content/site.yaml", twoPresets)
	for _, out := range []string{"preview", "public"} {
		f := live.copy(t)
		stored := f.tree("content")
		f.Today, f.Out = "2027-01-03", f.path(out)
		if f.build(); out == "preview" {
			f.same(stored, "content")
			holds(t, f.read("preview/api/2027-01-02.json"), `"series":"easy"`)
		}
		f.Today, f.Out = "", ""
		f.build()
		f.has("easy", "yyyyyy")
	}
}

func TestAPinIsShownBeforeItIsBuilt(t *testing.T) {
	f := liveSite(t, smallConfig)
	o := PrintOptions{Dir: f.Dir, Out: f.path("before"), From: "2027-01-03", Days: 1}
	printed := func(out string) string {
		o.Out = f.path(out)
		if _, err := Print(o); err != nil {
			t.Fatal(err)
		}
		return f.read(out + "/2027-01-03-classic.svg")
	}
	unpinned := printed("before")
	f.write("content/site.yaml", smallConfig+"pins: [{date: 2027-01-03, seed: 1}]\n")
	stored, pinned := f.tree("content"), printed("pinned")
	if listed, err := Calendar(f.Dir, "2027-01-03", "2027-01-03"); err != nil || listed[0].Seed != "1" {
		t.Errorf("calendar lists %+v (%v), want the pin", listed, err)
	}
	f.Today, f.Out = "2027-01-03", f.path("preview")
	f.build()
	holds(t, f.read("preview/api/2027-01-03.json"), `"seed":"1"`)
	f.same(stored, "content")

	f.Today, f.Out = "", ""
	f.build()
	if pinned == unpinned || pinned != printed("built") {
		t.Error("print did not show the pin")
	}
}

func TestASeriesNamedForAWindowsDeviceIsRefusedButItsDaysOpen(t *testing.T) {
	const settings = "salt: tests\nstart: 2026-12-30\nseries: [{name: daily, variant: classic}]\n"
	f := liveSite(t, settings)
	for _, name := range []string{"com1", "lpt9", "nul"} {
		f.write("content/site.yaml", strings.Replace(settings, "daily", name, 1))
		f.refuses("site.yaml:3: ", "Windows")
	}
	f.write("content/site.yaml", settings)
	for _, file := range []string{december, january, ledgerFile} {
		f.edit(file, "daily", "com1")
	}
	f.remove("public")
	f.build()
	f.has("com1", "yyn")
}

// If this fails, build the project and commit content/calendar, or else "make" would fail on some later date.
func TestTheProjectsLedgerAgreesWithItsCalendar(t *testing.T) {
	setClock(t, "2099-01-01 00:00:00")
	settings, err := config.Load(configFile("../.."), kinds.All, nil)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := calendar.Load(calendarDir("../.."), kinds.All, nil)
	if err != nil {
		t.Fatal(err)
	}
	shows, err := stored.Review(t.Context(), calendar.Request{Site: settings, Now: calendar.Now{Clock: clock()}})
	if err != nil {
		t.Fatal(err)
	}
	for _, day := range stored.Stored() {
		for _, entry := range day.Entries {
			if !shows(day.Date, entry.Series) {
				t.Fatalf("the ledger does not list %s %s", day.Date, entry.Series)
			}
		}
	}
}
