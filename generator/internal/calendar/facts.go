package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"threebythree/generator/internal/date"
	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/source"
)

// This file holds the rule that a published day is a fact. Each build lists in the ledger
// what it put on each day. Until the day begins, the next build may list something else.
// From then on the list is the day, and a calendar that disagrees with it is refused.

const (
	restoreAdvice = `Restore content/calendar from version control, or run "threebythree restore" to make ` +
		"the same puzzles again."
	afreshAdvice = `If the site is not live yet, "threebythree build --afresh" starts a new calendar ` +
		"and keeps the old one as a backup."
)

// A fact says that a slot had a certain puzzle on the site.
type fact struct {
	slot
	seed  string // or kind.OwnSeed; "" if the witness does not say
	print string // see fingerprint
	proof string // in place of print: the proofKey, which is all that a ledger of version 1 has

	builtIn string // the folder that shows it, or "" for the ledger
}

// fingerprint stands for the task that a player is set, whatever solution and ratings are stored with it.
func fingerprint(rules, seed, position string) string {
	return digest(rules + "|" + seed + "|" + position)[:8]
}

func factOf(on date.Date, e Entry) fact {
	s := e.Puzzle.Summary()
	seed := cmp.Or(s.Seed, kind.OwnSeed)
	return fact{slot: slot{on, e.Series}, seed: seed, print: fingerprint(s.Rules, seed, s.Position)}
}

func (f fact) isKeptBy(e *Entry) bool {
	if e == nil {
		return false
	}
	if f.proof != "" {
		return proofKey(*e) == f.proof
	}
	return factOf(f.date, *e).print == f.print
}

func hasSeries(facts []fact, series string) bool {
	return slices.ContainsFunc(facts, func(f fact) bool { return f.series == series })
}

// factsOf returns what is known to have been on the site on a day that has begun.
func (u update) factsOf(on date.Date) []fact {
	listed, isListed := u.ledger.days[on]
	built, isBuilt := u.built[on]
	if isListed && !(listed.changed && isBuilt) {
		return listed.facts
	}
	facts := slices.Clone(built)
	for _, f := range u.ledger.provedFacts[on] {
		if on >= u.Site.Start && !hasSeries(built, f.series) {
			facts = append(facts, f)
		}
	}
	// A folder may be older than the last build, as it is when a server builds the site.
	return slices.DeleteFunc(facts, func(f fact) bool {
		stored := u.days[on].Entry(f.series)
		superseded := !isListed && stored != nil && !u.isRejected(on, *stored) &&
			(u.ledger.rejectedFrom(f.slot) || u.holdsPin(on, f.series))
		return superseded || u.ledger.withdrawn(f.series, on)
	})
}

// facts returns those of every day that has begun, in order.
func (u update) facts() (facts []fact) {
	dates := slices.Collect(maps.Keys(u.ledger.days))
	dates = slices.AppendSeq(dates, maps.Keys(u.ledger.provedFacts))
	dates = slices.AppendSeq(dates, maps.Keys(u.built))
	slices.Sort(dates)
	for _, on := range slices.Compact(dates) {
		if u.Now.Published(on) {
			facts = append(facts, u.factsOf(on)...)
		}
	}
	return facts
}

// lost returns the facts that the calendar no longer keeps.
func (u update) lost(facts []fact) []fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f fact) bool {
		return f.isKeptBy(u.days[f.date].Entry(f.series))
	})
}

// checkFacts refuses a calendar, or a start date, that would change a published day.
func (u update) checkFacts() error {
	facts := u.facts()
	if lost := u.lost(facts); len(lost) > 0 {
		problem := fmt.Sprintf("%s has lost or changed what %s shows as published: %s",
			u.pathOf(lost[0].date.Month()), u.witnessOf(lost[0]), fewSlots(lost))
		advice := restoreAdvice
		if len(u.Built) > 1 && lost[0].builtIn == u.Built[0] {
			advice += fmt.Sprintf(" Give it --out %s too.", u.Built[0])
		}
		return refusal(problem, advice, lost[0])
	}
	if month := u.lostMonth(); month != "" {
		return fmt.Errorf("%s is missing, though its days have begun and later ones are stored.\n"+
			"Restore it from version control. If you have just moved start earlier, build once with the old start.\n%s",
			u.pathOf(month), afreshAdvice)
	}
	if len(facts) > 0 && facts[0].date < u.Site.Start {
		problem := fmt.Sprintf("start in site.yaml is %s, but %s shows that the days from %s on are published",
			u.Site.Start, u.witnessOf(facts[0]), facts[0].date)
		return refusal(problem, fmt.Sprintf("Set start back to %s.", facts[0].date), facts[0])
	}
	return nil
}

// lostMonth returns a month that a calendar of release 2 must have had, or "". Its ledger lists
// no deals, so with no built site, only the gap shows that they are lost.
func (u update) lostMonth() string {
	stored, months := u.Stored(), map[string]bool{}
	if u.ledger.version != 1 || len(u.built) > 0 || len(stored) == 0 {
		return ""
	}
	for _, day := range stored {
		months[day.Date.Month()] = true
	}
	for on := u.Site.Start; on < stored[len(stored)-1].Date && u.Now.Published(on); on++ {
		if !months[on.Month()] && len(u.missing(on)) > 0 {
			return on.Month()
		}
	}
	return ""
}

func (u update) witnessOf(f fact) string {
	if f.builtIn == "" {
		return "the ledger"
	}
	return "the built site in " + f.builtIn
}

func refusal(problem, advice string, f fact) error {
	lines := []string{problem + ".", advice}
	if f.builtIn != "" {
		lines = append(lines, fmt.Sprintf("If %s is not what your readers got, rename that folder.", f.builtIn))
	}
	return errors.New(strings.Join(append(lines, afreshAdvice), "\n"))
}

func fewSlots(facts []fact) string {
	var names []string
	for _, f := range facts {
		names = append(names, fmt.Sprint(f.date, " ", f.series))
	}
	return source.Few(names)
}

// shows reports whether a stored puzzle belongs on the site. On a coming day site.yaml decides that.
func (u update) shows(on date.Date, series string) bool {
	if had, known := u.ledger.had(on, series); known && u.Now.Published(on) {
		return had || hasSeries(u.factsOf(on), series)
	}
	i := u.Site.SeriesIndex(series)
	return i >= 0 && (u.Now.Published(on) || u.Site.Series[i].Runs(on))
}

// frozen reports whether a day must stay as it is. A past day that was never stored
// or built has had no players, so a first build may fill it.
func (u update) frozen(on date.Date) bool {
	_, isListed := u.ledger.days[on]
	return u.Now.Published(on) && (u.days[on] != nil || isListed)
}

// Publish lists in the ledger the days that Update returned. A build calls it once nothing
// can stop it but the disk, and before it writes the site.
func (c *Calendar) Publish(days []*Day, now Now) error {
	maps.DeleteFunc(c.ledger.days, func(on date.Date, _ listedDay) bool { return !now.Published(on) })
	for _, day := range days {
		var listed listedDay
		for _, entry := range day.Entries {
			listed.facts = append(listed.facts, factOf(day.Date, entry))
		}
		c.ledger.days[day.Date] = listed
	}
	c.ledger.breaks = nil // the days say it now
	return c.ledger.save(c.Stored())
}

// noteChanges keeps the ledger's list in step with coming days that were given other puzzles.
// Whether those reach readers is not known until a build, which may run on another machine.
func (u update) noteChanges(dates []date.Date) {
	for _, on := range dates {
		listed := u.ledger.days[on]
		if u.Now.Published(on) || len(u.lost(listed.facts)) == 0 {
			continue
		}
		changed := listedDay{changed: true}
		for _, f := range listed.facts {
			if entry := u.days[on].Entry(f.series); entry != nil {
				changed.facts = append(changed.facts, factOf(on, *entry))
			}
		}
		u.ledger.days[on] = changed
	}
}
