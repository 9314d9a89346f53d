package calendar

import (
	"fmt"
	"maps"
	"slices"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/stock"
)

// replaceLedger works out what a missing ledger would say, and refuses if a guess could change the site.
func (u update) replaceLedger() error {
	stored := u.Stored()
	if u.ledger.version > 0 || len(stored) == 0 {
		return nil
	}
	if u.hadLedger && !u.beganWithSalt(stored) {
		return u.missingLedger("the feed's ids derive from the salt that the site began with", "")
	}
	kinds := storedSeries(stored)
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		switch {
		case u.Site.SeriesIndex(name) >= 0 || !u.Now.Published(stored[0].Date):
		case len(u.built) > 0:
			u.withdrawAsBuilt(name)
		case u.hadLedger:
			return u.missingLedger("it says which published days have the series "+name,
				"\n  withdrawn "+name+" THE-FIRST-DATE-WITHOUT-IT")
		case kinds[name].LeftWhenUnlisted:
			u.ledger.breaks = append(u.ledger.breaks, seriesBreak{series: name, from: stored[0].Date})
		}
	}
	return nil
}

// withdrawAsBuilt keeps a series off the days on which the built site lacks it, and off all after its last.
func (u update) withdrawAsBuilt(series string) {
	from, away := u.Stored()[0].Date, true
	for _, on := range slices.Sorted(maps.Keys(u.built)) {
		switch has := hasSeries(u.built[on], series); {
		case has && away:
			u.ledger.breaks, away = append(u.ledger.breaks, seriesBreak{series: series, from: from, until: on}), false
			fallthrough
		case has:
			from = on + 1
		case u.days[on].Entry(series) != nil:
			away = true
		}
	}
	u.ledger.breaks = append(u.ledger.breaks, seriesBreak{series: series, from: from})
}

// beganWithSalt reports whether the first days were picked with the salt that site.yaml has now.
func (u update) beganWithSalt(stored []*Day) bool {
	const enough = 7 // a puzzle of the stock may fit by chance, and one may miss because it was taken
	fitting, judged := 0, 0
	for _, day := range stored {
		for _, entry := range day.Entries {
			seed := entry.Puzzle.Summary().Seed
			draw := kind.Draw{Salt: u.Site.Salt, Series: entry.Series, Date: day.Date, Taken: kind.NoneTaken}
			if seed == "" || u.pinOf(day.Date, entry.Series) != nil {
				continue
			}
			if drawsSeed(draw, seed) {
				return true
			}
			if series, err := u.seriesNamed(entry.Series); err == nil {
				if first, _ := stock.Take(series, draw); first != nil && first.Identity() == entry.Puzzle.Identity() {
					fitting++
				}
			}
			judged++
		}
		if judged >= enough {
			break
		}
	}
	return 3*fitting >= judged
}

func (u update) missingLedger(why, moreLines string) error {
	return fmt.Errorf("%s is missing, and %s.\nRestore it from version control, or write it with these lines:\n"+
		"  %s%d\n  feed-key \"THE-FIRST-SALT\"%s\n%s",
		u.ledger.path, why, ledgerFile.header, ledgerFile.latest, moreLines, afreshAdvice)
}
