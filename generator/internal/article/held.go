package article

import "threebythree/generator/internal/date"

// HeldBack says why the article is not published on a day, or returns "" if it is.
func (a *Article) HeldBack(today date.Date) string {
	switch from := a.Opens(); {
	case a.heldFor != "":
		return a.heldFor
	case a.Draft:
		return "it is a draft"
	case from > today:
		return "it is dated " + from.String()
	case a.expires != 0 && a.expires <= today:
		return "it expired on " + a.expires.String()
	}
	return ""
}

// Opens returns the first day on which the article may be published, or 0 for any.
func (a *Article) Opens() date.Date { return max(a.Date, a.opens) }

// Coming reports whether the article waits only for its date.
func (a *Article) Coming(today date.Date) bool {
	return a.Opens() > today && a.HeldBack(a.Opens()) == ""
}

// Withheld returns the addresses of those held articles that their own draft or date
// key, in plain YAML, does not hold. Release 1 published such files, and sites that
// link to them must still build, so the link is dropped with a note.
func Withheld(held []*Article, today date.Date) Targets {
	addresses := Targets{}
	for _, a := range held {
		if !a.plainDraft && a.plainDate <= today {
			addresses[a.Path], addresses[a.FilePath] = nil, nil
		}
	}
	return addresses
}

// Has reports whether a link leads to one of the targets.
func (t Targets) Has(link string, folders ...string) bool {
	_, outside, err := t.Resolve(link, folders...)
	return err == nil && !outside
}
