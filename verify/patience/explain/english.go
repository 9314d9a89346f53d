package explain

import (
	"strconv"
	"strings"

	"threebythree/verify/fact"
	"threebythree/verify/patience"
)

// Action is [ActionFact] in English, such as "Five of spades to b2".
func Action(g patience.Game, m patience.Move) string {
	text := english(ActionFact(g, m))
	return strings.ToUpper(text[:1]) + text[1:]
}

// Reason is [ReasonFact] in English, such as "keeps 23 of 31 cards as outs".
func Reason(g patience.Game, m patience.Move) string {
	if _, err := g.Play(m); err != nil {
		return err.Error()
	}
	return english(ReasonFact(g, m))
}

func english(f fact.Fact) string {
	text := wording(f.Key)
	for _, arg := range f.Args {
		told, _ := arg.Value.(string)
		if number, ok := arg.Value.(int); ok {
			told = strconv.Itoa(number)
		} else if inner, ok := arg.Value.(fact.Fact); ok {
			told = english(inner)
		}
		text = strings.Replace(text, "{"+arg.Name+"}", told, 1)
	}
	if f.Get("count") == 1 {
		return strings.Replace(text, "(s)", "", 1)
	}
	return strings.Replace(text, "(s)", "s", 1)
}

// wording repeats the site's English for programs that have no catalogue. A test holds the two equal.
func wording(key string) string {
	if text, ok := sentences[key]; ok {
		return text
	}
	kind, name := key[:strings.LastIndexByte(key, '.')+1], key[strings.LastIndexByte(key, '.')+1:]
	switch kind {
	case "card.rank.":
		return strings.Fields("ace two three four five six seven eight nine ten jack queen king")[strings.Index("A23456789TJQK", name)]
	case "card.suit.":
		return strings.Fields("clubs diamonds hearts spades")[strings.Index("CDHS", name)]
	case "grid.line.":
		moves, _ := patience.ParseMoves("x" + name)
		line, _ := moves[0].Line()
		return line.String()
	}
	return name // a way to slide
}

var sentences = map[string]string{
	"card.none":                 "empty",
	"card.joker":                "joker",
	"card.name":                 "{rank} of {suit}",
	"list.comma":                "{first}, {last}",
	"list.and":                  "{first} and {last}",
	"list.or":                   "{first} or {last}",
	"action.place":              "{card} to {square}",
	"action.clear":              "Clear {line}",
	"action.slide":              "Slide {way}",
	"reason.slide-to-complete":  "lets the {card} complete a line",
	"reason.opens.up":           "opens a new bottom row",
	"reason.opens.down":         "opens a new top row",
	"reason.opens.left":         "opens a new right column",
	"reason.opens.right":        "opens a new left column",
	"reason.shifts":             "moves every card one square",
	"reason.moves-nothing":      "moves nothing, as the grid is empty",
	"reason.completes":          "completes {line} with a sum of {sum}",
	"reason.completes-also":     "{first}, and {line}",
	"reason.loses":              "leaves no line to clear",
	"reason.fills":              "fills the grid, so {line} can go",
	"reason.ends-deck":          "ends the deck, and {line} can go",
	"reason.last-card":          "lets the last card complete a line",
	"reason.outs-and-line":      "keeps {outs} of {count} cards as outs, with {line} in hand",
	"reason.outs":               "keeps {outs} of {count} cards as outs",
	"reason.keeps-line":         "keeps {line} in hand",
	"reason.blocks":             "blocks {line}, and leaves no outs",
	"reason.blocks-until-slide": "blocks {line}, and leaves no outs without a slide",
	"reason.leaves-open":        "leaves {count} line(s) open through {square}",
	"reason.wins":               "empties the grid and wins",
	"reason.strands":            "leaves {count} card(s) and no line to clear",
	"reason.leaves-cards":       "leaves {count} card(s) to clear",
	"reason.clear-to-complete":  "frees three squares, and the {card} can complete a line",
	"reason.makes-room":         "makes room on a full grid",
	"reason.takes":              "takes a sum of {sum} and leaves {count} square(s) free",

	"difference.none":           "No simple fact sets these moves apart: the coach’s preference rests on its estimate of later cards.",
	"difference.no-split":       "You leave {count} cards that cannot all be sorted into threes that make a multiple of {divisor}. The coach’s can.",
	"difference.missed":         "The coach completes {line} with this card, and you complete no line.",
	"difference.clearing-ended": "You place the card with {line} still to clear, and that ends the clearing. The coach clears it first.",
	"difference.late":           "You place the card before clearing. The coach clears {line} first, which frees {square} for it.",
	"difference.early-for-line": "You clear {line} too early. The coach first uses one of its cards to complete {other}.",
	"difference.early":          "You clear {line} too early, and take a card from {other}. The coach waits, as {count} unseen card(s) would complete that too.",
	"difference.lines":          "The coach can take {count} lines from here, and you only {yours}.",
	"difference.blocked":        "You block {line}, which {count} unseen card(s) would have completed. The coach keeps it open.",
	"difference.dead":           "You leave {line} asking for a card worth {values}, and none is left.",
	"difference.homeless":       "You leave {count} card(s) in no line that the cards to come could finish, and the coach leaves {theirs}.",
	"difference.other-line":     "You clear {line}, and end up with {count} out(s). Clearing {other} suits the face-up card better, and gives the coach {theirs}.",
	"difference.twins":          "You leave {line} and {other} both asking for a card worth {values}, so you have {count} out(s) to the coach’s {theirs}.",
	"difference.outs":           "You leave {count} out(s), and the coach leaves {theirs}.",
	"difference.outs-after":     "Once the clearing is done you have {count} out(s), and the coach has {theirs}.",
	"difference.stuck":          "You leave {count} line(s) blocked by a wrong sum, and the coach leaves {theirs}.",
	"difference.lost":           "You are left with no line to clear, and lose at once.",
	"difference.stranded":       "The cards that you leave cannot all be cleared. The coach’s can.",
	"difference.hopeless":       "You can no longer win, in whatever order the last cards come. The coach still can.",
	"difference.fatal":          "If the next card is worth {values}, you can no longer win, but the coach can.",
	"difference.next-card":      "If the next card is worth {value}, perfect play wins {yours}% of the time from your grid, and {theirs}% from the coach’s.",
	"difference.survival":       "Your chance of surviving the next {count} cards is {yours}% at best, and the coach’s is {theirs}%.",
	"difference.completion":     "Your chance of completing a line within {count} cards is {yours}% at best, and the coach’s is {theirs}%.",
	"difference.in-hand":        "The coach leaves {line} complete, as a sure clear for later. You have no line in hand.",
	"difference.spare":          "You leave {count} spare square(s), where an unwanted card spoils no line, and the coach leaves {theirs}.",
	"difference.requests":       "You leave {count} line(s) that the next card could complete, and the coach leaves {theirs}.",
	"difference.two-lines":      "Your chance of having cleared two lines after {count} more cards is {yours}% at best, and the coach’s is {theirs}%.",
}
