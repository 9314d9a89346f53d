package patience

import (
	"html"
	"strconv"
	"sync"
	"sync/atomic"

	"threebythree/templates"
	"threebythree/templates/words"
	"threebythree/verify/fact"
	"threebythree/verify/patience"
	"threebythree/verify/patience/explain"
)

// A phrasebook is the HTML for moves and cards in one catalogue's words. A site's
// solutions repeat a few thousand phrases, so each is worded and escaped only once.
type phrasebook struct {
	words   *words.Catalogue
	frame   []any                          // the pieces of the message for a move: HTML, and the two parts below
	labels  [55]string                     // by card
	actions [55][patience.Right + 1]string // by face-up card and move

	lock sync.RWMutex
	told map[string]string // by appendFact
}

type (
	actionPart struct{}
	reasonPart struct{}
)

var latestPhrasebook atomic.Pointer[phrasebook]

func phrasebookOf(p templates.Page) *phrasebook {
	if b := latestPhrasebook.Load(); b != nil && b.words == p.Words() {
		return b
	}
	b := &phrasebook{words: p.Words(), told: map[string]string{}}
	keep := func(piece any) { b.frame = append(b.frame, piece) }
	message := fact.New("action.told", "action", actionPart{}, "reason", reasonPart{})
	b.words.Walk(message, func(text string) { keep(html.EscapeString(text)) }, keep)
	for _, card := range patience.Pack(true) {
		b.labels[card] = html.EscapeString(cardLabel(b.words, card))
	}
	for card := range b.actions {
		// An action reads the same under any rules.
		game := patience.NewGame(patience.Variant{Divisor: 5}, []patience.Card{patience.Card(card)})
		for move := range b.actions[card] {
			b.actions[card][move] = b.tell(explain.ActionFact(game, patience.Move(move)))
		}
	}
	latestPhrasebook.Store(b)
	return b
}

// addMove adds a move and its reason.
func (b *phrasebook) addMove(page []byte, game patience.Game, move patience.Move) []byte {
	for _, piece := range b.frame {
		switch piece := piece.(type) {
		case string:
			page = add(page, piece)
		case actionPart:
			page = add(page, "<b>", b.actions[game.Card()][move], "</b>")
		case reasonPart:
			page = add(page, b.tell(explain.ReasonFact(game, move)))
		}
	}
	return page
}

func (b *phrasebook) tell(f fact.Fact) string {
	key := appendFact(make([]byte, 0, 128), f)
	b.lock.RLock()
	text, known := b.told[string(key)]
	b.lock.RUnlock()
	if !known {
		text = html.EscapeString(b.words.Tell(f))
		b.lock.Lock()
		b.told[string(key)] = text
		b.lock.Unlock()
	}
	return text
}

// appendFact spells a fact out, so that equal facts have equal bytes.
func appendFact(key []byte, f fact.Fact) []byte {
	key = append(key, f.Key...)
	for _, arg := range f.Args {
		switch key = append(key, ' '); value := arg.Value.(type) {
		case string:
			key = append(key, value...)
		case int:
			key = strconv.AppendInt(key, int64(value), 10)
		case fact.Fact:
			key = appendFact(key, value)
		}
	}
	return key
}
