package words

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"threebythree/verify/fact"
)

var formNames = [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two",
	plural.Few: "few", plural.Many: "many"}

// Say returns a message as plain text. Its arguments are as for [fact.New].
func (c *Catalogue) Say(key string, pairs ...any) string { return c.Tell(fact.New(key, pairs...)) }

// Tell returns a fact as plain text.
func (c *Catalogue) Tell(f fact.Fact) string {
	if len(f.Args) == 0 {
		return c.form(f)
	}
	var text strings.Builder
	c.Walk(f, func(part string) { text.WriteString(part) }, func(value any) { fmt.Fprint(&text, value) })
	return text.String()
}

// Walk tells a fact piece by piece. An argument of a type that it does not know,
// such as a link, goes to other.
func (c *Catalogue) Walk(f fact.Fact, text func(string), other func(any)) {
	for rest := c.form(f); rest != ""; {
		before, after, _ := strings.Cut(rest, "{")
		name, after, closed := strings.Cut(after, "}")
		if !closed {
			text(rest)
			return
		}
		text(before)
		rest = after
		lower, told := strings.ToLower(name), ""
		switch value := f.Get(lower).(type) {
		case nil:
			told = "{" + name + "}"
		case string:
			told = value
		case int:
			told = c.Number(float64(value), 0)
		case fact.Fact:
			told = c.Tell(value)
		default:
			other(value)
		}
		if lower != name {
			told = Capital(told)
		}
		text(told)
	}
}

// form panics at an unknown key, since keys are part of the program.
func (c *Catalogue) form(f fact.Fact) string {
	forms := c.messages[f.Key]
	if forms == nil {
		panic("words: no message has the key " + f.Key)
	}
	if count, ok := f.Get("count").(int); ok && len(forms) > 1 {
		if text, ok := forms[formNames[plural.Cardinal.MatchPlural(c.language, max(count, -count), 0, 0, 0, 0)]]; ok {
			return text
		}
	}
	return forms["other"]
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	if first, size := utf8.DecodeRuneInString(text); unicode.IsLower(first) {
		return string(unicode.ToTitle(first)) + text[size:]
	}
	return text
}

// Number writes a number with so many decimal places, and with the language's separators. Its digits
// are 0 to 9 in every language, as are those on cards, in moves and in addresses.
func (c *Catalogue) Number(value float64, places int) string {
	if places == 0 && value >= 0 && value < 999 { // nearly all, and the printer is slow
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	latin, _ := c.language.SetTypeForKey("nu", "latn") // both are well formed
	return message.NewPrinter(latin).Sprint(number.Decimal(value, number.Scale(places)))
}

// Date writes a day in the pattern of a message, such as "date.long".
func (c *Catalogue) Date(key string, day time.Time) string {
	month, weekday := strconv.Itoa(int(day.Month())), strconv.Itoa((int(day.Weekday())+6)%7+1)
	name := fact.New("date.month." + month)
	if key == "date.month-year" {
		name = fact.New("date.month-alone."+month, "month", name)
	}
	return c.Say(key, "day", day.Day(), "year", strconv.Itoa(day.Year()),
		"month", name, "mon", fact.New("date.mon."+month),
		"weekday", fact.New("date.weekday."+weekday), "wd", fact.New("date.wd."+weekday))
}
