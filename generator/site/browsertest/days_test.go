package browsertest

import (
	"strings"
	"testing"
)

// seeDay waits for the classic deal of a date.
func (b *tab) seeDay(date string) {
	b.t.Helper()
	b.await(`$(".small-print a").href.includes("/day/%s/solution/")`, date)
}

// finish plays a winning line quickly, by script, and waits for the result.
func (b *tab) finish(moves string) {
	b.t.Helper()
	b.await(`$(".table")`)
	b.run(`for (const move of "` + moves + `".split(" ")) $('[data-move="' + move + '"]').click();`)
	b.see("dialog h2", "You won")
}

func (b *tab) winDay(path, date string) {
	b.t.Helper()
	b.open(path)
	b.seeDay(date)
	b.finish(deal(date, "classic").Solution)
}

func (b *tab) seeFigure(name, value string) {
	b.t.Helper()
	b.await(`$$("dialog dt").find((term) => term.textContent === %q).nextSibling.textContent === %q`, name, value)
}

func TestTheLocalDateAlonePicksThePuzzle(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for _, c := range []struct{ zone, instant, date string }{
		{"America/New_York", "2027-03-14T00:30:00-05:00", "2027-03-14"}, // a day of 23 hours
		{"America/New_York", "2027-03-14T23:30:00-04:00", "2027-03-14"},
		{"America/New_York", "2027-03-15T00:30:00-04:00", "2027-03-15"},
		{"Pacific/Kiritimati", "2027-03-20T00:10:00+14:00", "2027-03-20"},
		{"Pacific/Pago_Pago", "2027-03-20T23:50:00-11:00", "2027-03-20"},
	} {
		b.setZone(c.zone)
		b.setClock(c.instant)
		b.open("")
		b.seeDay(c.date)
	}
	b.setZone("America/New_York")
	b.setClock("2027-03-14T00:30:00-05:00")
	b.see(".countdown", "22:")
}

func TestTheFeedsNewestDayOpensInNewYorkAndCountsThere(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.setZone("America/New_York")
	b.setClock("2027-03-11T00:17:00Z")
	b.winDay("day/2027-03-11/?preset=classic", "2027-03-11")
	b.setClock("2027-03-12T15:00:00Z")
	b.winDay("", "2027-03-12")
	b.seeFigure("Streak", "2")
	b.open("day/2027-03-13/")
	b.see(".notice", "opens on 13 March 2027")
}

func TestAGameAcrossMidnightBelongsToItsDay(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.setClock(buildDay + "T23:59:00Z")
	b.open("")
	first, rest, _ := strings.Cut(deal(buildDay, "classic").Solution, " ")
	b.play(first)
	b.await(`$(".square .card")`)
	b.setClock("2027-03-11T00:01:00Z")
	b.see(".new-day", "A new day")
	b.finish(rest)
	b.seeFigure("Streak", "1")
	b.await(`$("dialog textarea").value.includes("#3 · 10 March 2027")`)
	b.press("✕")
	b.press("A new day")
	b.seeDay("2027-03-11")
}

func TestATabLeftOpenOvernightGoesOn(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("")
	b.play("a1")
	b.setClock("2027-03-11T08:00:00Z")
	b.see(".new-day", "A new day")
	b.play("b1")
	b.awaitCards(2)
	b.seeDay(buildDay)
	b.reload()
	b.click(".overnight a")
	b.await(`$$(".square .card").length === 2`)
}

func TestNinetyDaysWithoutARebuild(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.setClock("2027-06-08T12:00:00Z")
	b.winDay("", "2027-06-08")
	b.open("archive/")
	b.see("caption", "June 2027")
	b.await(`$$(".month a").length === 8 && $$(".pills a").length === 4`)
	b.see(".month a", "classic won unaided")
	b.click(`.month a[href$="07/"]`)
	b.seeDay("2027-06-07")
}

func TestDatesOutsideTheCalendarOfferFreePlay(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("day/2027-03-11/")
	b.see(".notice", "opens on 11 March 2027")
	b.setClock("2027-01-01T12:00:00Z")
	b.open("")
	b.see(".notice", "start on 8 March 2027")
	b.setClock("2028-01-01T12:00:00Z")
	b.open("")
	b.see(".notice", "no puzzles after 9 June 2027")
	b.click(".notice .primary")
	b.click("#open-deck")
	b.press("Deal")
	b.await(`$$(".open-deck li").length === 50`)
	b.askForMove()
	b.see(".message", "It leads to a win")
}

func TestStreaks(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	winOn := func(date string) {
		b.setClock(date + "T12:00:00Z")
		b.winDay("", date)
	}
	winOn("2027-03-08")
	winOn("2027-03-09")
	b.seeFigure("Streak", "2")
	winOn("2027-03-11")
	b.seeFigure("Streak", "1")
	b.winDay("day/2027-03-10/", "2027-03-10")
	b.seeFigure("Won", "4")
	b.seeFigure("Streak", "1")
	b.seeFigure("Best", "2")
}
