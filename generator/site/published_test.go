package site

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"threebythree/generator/internal/calendar"
)

const tinyLines = "lines: {monday: &g {game: 4x3-k3, win_in: 2}, tuesday: *g, wednesday: *g, thursday: *g, friday: *g, saturday: *g, sunday: *g}\n"

func setClock(t *testing.T, moment string) {
	now, err := time.Parse(time.DateTime, moment)
	if err != nil {
		t.Fatal(err)
	}
	clock = func() time.Time { return now }
	t.Cleanup(func() { clock = func() time.Time { return usualClock } })
}

func (f *fixture) notes() string {
	f.t.Helper()
	return strings.Join(f.build().Notes, "\n")
}

// has checks which of the days from 2026-12-30 on have a series, as a string of y and n.
func (f *fixture) has(series, want string) {
	f.t.Helper()
	got := ""
	for i := range want {
		day := time.Date(2026, 12, 30+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		got += map[bool]string{true: "y", false: "n"}[f.exists("public/day/"+day+"/solution/"+series+"/index.html")]
	}
	if got != want {
		f.t.Errorf("the days with %s are %s, want %s", series, got, want)
	}
}

func TestADayIsPublishedOnceItHasBegunAnywhere(t *testing.T) {
	for _, c := range []struct {
		clock, today string
		published    bool
	}{
		{"2027-01-01 09:59:59", "", false},
		{"2027-01-01 10:00:00", "", true},
		{"2027-01-05 00:00:00", "2016-12-25", true},
		{"2026-11-01 00:00:00", "2027-01-01", true},
		{"2026-11-01 00:00:00", "2026-12-31", false},
	} {
		f := newSite(t, "")
		f.build()
		stored := f.tree("content/calendar")
		setClock(t, c.clock)
		f.Today, f.Ahead = c.today, 0
		f.write("content/site.yaml", smallConfig+"pins: [{date: 2027-01-02, seed: 1}]\n")
		if c.published {
			f.refuses("site.yaml:5: pins: 2027-01-02 is already published")
			f.same(stored, "content/calendar")
		} else {
			holds(t, f.notes(), "Pinned seed 1 to 2027-01-02, classic.")
		}
	}
}

func TestOnlyUnpublishedDaysGainOrLoseASeries(t *testing.T) {
	f := newSite(t, "")
	f.Ahead = 6
	f.build()
	both := "salt: tests\nstart: 2026-12-30\npresets: [easy, classic]\n" + tinyLines
	f.write("content/site.yaml", both)
	holds(t, f.notes(), "The series easy gains puzzles from 2027-01-02 on", "The series lines gains puzzles from 2027-01-02 on")
	f.has("easy", "nnnyyyyy")
	f.has("lines", "nnnyyyyy")

	f.Today, f.Ahead = "2027-01-01", 0
	f.write("content/site.yaml", smallConfig)
	holds(t, f.notes(), "The series lines is not in site.yaml, so it leaves the site from 2027-01-03")
	f.Today = "2027-01-03" // what was withdrawn does not come back as its days go by
	lacks(t, f.notes(), "leaves the site")
	f.has("easy", "nnnynnnn")
	f.has("lines", "nnnynnnn")
	holds(t, f.read("content/calendar/2027-01.txt"), "2027-01-06 lines ", "2027-01-06 patience easy ")

	f.write("content/site.yaml", both)
	f.build()
	f.has("lines", "nnnynnyy")
	f.has("classic", "yyyyyyyy")
}

func TestAMistypedStartLeavesNoTrace(t *testing.T) {
	for start, note := range map[string]string{
		"2026-11-20": "2026-11-20 lies before the start",
		"2062-12-30": "2062-12-30 lies after a gap",
	} {
		f := newSite(t, "-- site.yaml --\n"+strings.Replace(smallConfig, "2026-12-30", start, 1))
		f.Today = "2026-10-30"
		f.build()
		f.write("content/site.yaml", smallConfig)
		f.Today = "2026-11-10"
		holds(t, f.notes(), note)
		clean := newSite(t, "")
		clean.Today = f.Today
		clean.build()
		f.same(clean.tree("public"), "public")
		holds(t, f.read("content/calendar/"+start[:7]+".txt"), start+" patience classic")
	}
}

func TestFeedIdsOutliveTheSalt(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\nText.\n-- site.yaml --\n"+strings.Replace(smallConfig, "tests", `"two  wörds"`, 1))
	ids := func() []string {
		f.build()
		return regexp.MustCompile(`urn:uuid:[^<]+`).FindAllString(f.read("public/feed.xml"), -1)
	}
	before := ids()
	f.write("content/site.yaml", smallConfig)
	if after := ids(); len(before) != 4 || !slices.Equal(before, after) {
		t.Errorf("the ids went from %q to %q", before, after)
	}
}

func TestATypedRecordIsProvedBeforeItIsPublished(t *testing.T) {
	const file = "content/calendar/2027-01.txt"
	f := newSite(t, "-- site.yaml --\n"+onePreset+"lines: {sunday: {game: tictactoe, win_in: 2}}\n")
	f.Today, f.Ahead = "2026-12-30", 3
	f.build()
	good, site := f.read(file), f.tree("public")
	for record, cause := range map[string]string{
		"15x15-k5 seed=2027 win_in=3 proved=unique : h8 a1 i8 c1 | j8 e1 g8 f8 k8":          "the defender can prevent a win in 3",
		"15x15-k5 seed=2027 win_in=3 proved=win : h8 a1 i8 c1 | j8 e1 g8 f8 k8":             "the defender can prevent a win in 3",
		"15x15-k5 seed=1 win_in=2 proved=unique : h8 a1 i8 c1 j8 e1 | g8 f8 k8":             "k8 also wins in 2",
		"3x3-k3 seed=1 win_in=2 proved=win : a1 b2 | b1 a3 c1":                              "the defender can prevent a win in 2",
		"endless-k5 seed=1 win_in=2 proved=unique : 0:0 0:5 1:0 2:5 2:0 4:5 | 3:0 4:0 -1:0": "too many moves to prove a puzzle unique",
	} {
		f.write(file, good+"2027-01-01 lines "+record+"\n")
		f.refuses("2027-01.txt:6: 2027-01-01 lines is not proved: ", cause)
		if _, err := Calendar(f.Dir, "", ""); err == nil {
			t.Errorf("the calendar lists %s", record)
		}
	}
	f.same(site, "public")
	for _, record := range []string{
		"15x15-k5 seed=1 win_in=2 proved=win : h8 a1 i8 c1 j8 e1 | g8 f8 k8",
		"3x3-k3 seed=1 win_in=2 proved=win : a1 b1 b2 c3 | a3 a2 c1",
	} {
		f.write(file, good+"2027-01-01 lines "+record+"\n")
		f.build()
		holds(t, f.read("content/calendar/ledger"), "proved 2027-01-01 lines ")
		holds(t, f.read("public/day/2027-01-01/solution/lines/index.html"), "moves against every defence")
	}
}

func TestAFarDateGetsAWarningBeforeTheWork(t *testing.T) {
	f := newSite(t, "")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var warning string
	f.Today, f.Warn = "2072-12-25", func(text string) { warning = text; stop() }
	if _, err := Build(ctx, f.Options); !errors.Is(err, context.Canceled) {
		t.Fatalf("the build ended with %v", err)
	}
	holds(t, warning, "from 2026-12-30 to 2072-12-27", "Ctrl-C")
	if f.exists("content/calendar/2026-12.txt") {
		t.Error("days were stored before the warning")
	}
}

func TestAPreviewStoresNothingAndShowsWhatABuildWould(t *testing.T) {
	f := newSite(t, "-- site.yaml --\n"+onePreset+tinyLines+"pins: [{date: 2027-01-02, seed: 1}]\n")
	before, picks, shown := f.tree("."), new(calendar.Memory), map[string]string{}
	preview := func() {
		files, _, err := previewFiles(t.Context(), f.Options, picks)
		for _, file := range files {
			var b bytes.Buffer
			if strings.HasPrefix(file.Path, "api/") && file.Render(&b) == nil {
				shown[file.Path[len("api/"):]] = b.String()
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	settings := f.read("content/site.yaml")
	f.write("content/site.yaml", strings.NewReplacer("tests", "oops", "4x3", "4x4").Replace(settings))
	preview()
	f.write("content/site.yaml", settings)
	preview()
	f.same(before, ".")
	f.Ahead = 20
	f.build()
	for name, text := range shown {
		if f.read("public/api/"+name) != text {
			t.Errorf("the preview showed another %s", name)
		}
	}
	if len(shown) != 4 {
		t.Errorf("the preview had %d days", len(shown))
	}
}
