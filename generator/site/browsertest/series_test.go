package browsertest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"threebythree/generator/site"
)

// siteWith opens a tab on a site of these series, and returns a function that finds today's puzzle of one.
func siteWith(t *testing.T, series string) (*tab, func(name string) site.Puzzle) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "content"), 0o777)
	settings := "title: Mine\nsalt: series\nstart: " + buildDay + "\nseries:\n" + series
	if err := os.WriteFile(filepath.Join(dir, "content", "site.yaml"), []byte(settings), 0o666); err != nil {
		t.Fatal(err)
	}
	summary, err := site.Build(t.Context(), site.Options{Dir: dir, Today: buildDay, Ahead: 1, BaseURL: "/repo/"})
	if err != nil {
		t.Fatal(err)
	}
	stored, err := site.Calendar(dir, "", "")
	if err != nil {
		t.Fatal(err)
	}
	return newTabOn(t, hostOf(t, summary.Out)), func(name string) site.Puzzle {
		return stored[slices.IndexFunc(stored, func(p site.Puzzle) bool { return p.Date == buildDay && p.Series == name })]
	}
}

func TestSeriesOfAnyNameAndTitle(t *testing.T) {
	t.Parallel()
	b, puzzle := siteWith(t, `
  - {name: first, title: "<b>Früh</b> & leicht", variant: easy}
  - {name: second, title: A title that is far too long for the screen of any telephone, variant: 5-diag-jokers}
  - {name: third, title: Mit Jokern und Schieben, variant: 5-migrate-jokers}
  - {name: noughts, lines: [4x4-k3]}`)
	for _, size := range [][2]int64{{568, 320}, {320, 568}} {
		b.resize(size[0], size[1])
		b.open("?series=third")
		b.see(".small-print", "Mit Jokern und Schieben, 10 March")
		b.fitsWithoutScrolling(".tabs, .tabs [aria-pressed=true], [data-move], .toolbar > *")
	}
	b.finish(puzzle("third").Solution)
	b.await(`$("dialog textarea").value.startsWith("Mine #1 · 10 March 2027\n⭐ Patience (Mit Jokern und Schieben)")`)
	b.await(`$("dialog textarea").value.includes("/day/%s/?preset=third&beat=third-won-")`, buildDay)
	b.pressUnderMore("Play <b>Früh</b> & leicht")
	b.await(`location.search === "?preset=first"`)
	b.press("A title that")
	b.open("")
	b.see(".small-print", "A title that")
	b.open("stats/")
	b.see("h2", "<b>Früh</b> & leicht")
	b.open("archive/")
	b.see(".month a", "Mit Jokern und Schieben won unaided")

	b.open("embed/?series=noughts")
	b.await(`$(".cell") && getComputedStyle($(".layer")).display === "grid" && location.pathname.endsWith("/embed/")`)
	b.open("?preset=noughts")
	b.solve(puzzle("noughts"))
	b.press("✕")
	b.click(onBar("patience"))
	b.await(`$(".face-up .card")`)
}

func TestASiteOfLinePuzzlesAlone(t *testing.T) {
	t.Parallel()
	b, puzzle := siteWith(t, `
  - {name: small, title: Small, lines: [4x4-k3]}
  - {name: ring, title: On a ring, lines: [5x4-k4-cylinder]}`)
	b.host.hasWorker.Store(true)
	b.resize(320, 568)
	b.open("")
	b.see(".heading", "win in")
	b.fitsWithoutScrolling(".tabs, .layer, .toolbar > *")
	b.resize(568, 320)
	b.fitsWithoutScrolling(".tabs, .layer, .toolbar > *")
	b.solve(puzzle("small"))
	b.await(`$("dialog textarea").value.includes("/day/%s/small/?beat=") && !$("dialog").innerText.includes("deal")`, buildDay)
	b.press("Play On a ring")
	b.see(".small-print", "On a ring, 10 March")
	b.open("day/" + buildDay + "/small/")
	b.press("Result")
	b.await(`!$(".tabs") && $("dialog a[href$='/ring/']").textContent === "Play On a ring"`)

	b.open("")
	b.press("Open")
	b.await(`location.search.includes("seed=1") && $(".player").dataset.result === "open"`)
	b.awaitOfflineCopy("lines")
	b.goOffline()
	b.open("day/" + buildDay + "/ring/")
	b.solve(puzzle("ring"))
}
