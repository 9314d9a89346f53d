package patience

import (
	"bytes"
	"fmt"
	"html"
	"strconv"
	"unicode/utf8"

	"threebythree/templates/words"
	"threebythree/verify/patience"
)

// suitShapes are drawn around the origin, about 20 units across.
var suitShapes = map[byte]string{
	'C': "M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1.1 3.9C1.2 6.5 2 8.5 3.8 10h-7.6C-2 8.5-1.2 6.5-1.1 3.9A4.7 4.7 " +
		"0 1 1-3.9-2.7 4.7 4.7 0 0 1 0-10z",
	'D': "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
	'H': "M0 10C-3 5.5-9.5 1.5-9.5-4.2-9.5-10.5-1.8-11.2 0-5.2 1.8-11.2 9.5-10.5 9.5-4.2 9.5 1.5 3 5.5 0 10z",
	'S': "M0-10.5C3-6 9-3 9 2.2 9 7 3 8 1 4.2 1.2 6.8 2 8.6 3.8 10h-7.6C-2 8.6-1.2 6.8-1 4.2-3 8-9 7-9 2.2-9-3-3-6 " +
		"0-10.5z",
}

var suitSigns = [...]string{'C': "♣", 'D': "♦", 'H': "♥", 'S': "♠"}

// pipRows gives, for ranks 2 to 10, the heights (0 to 6) of the pairs of pips
// and of the single pips between them.
var pipRows = map[int]struct{ pairs, singles []float64 }{
	2:  {nil, []float64{0.6, 5.4}},
	3:  {nil, []float64{0, 3, 6}},
	4:  {[]float64{0.6, 5.4}, nil},
	5:  {[]float64{0.3, 5.7}, []float64{3}},
	6:  {[]float64{0, 3, 6}, nil},
	7:  {[]float64{0, 3, 6}, []float64{1.5}},
	8:  {[]float64{0, 3, 6}, []float64{1.5, 4.5}},
	9:  {[]float64{0, 2, 4, 6}, []float64{3}},
	10: {[]float64{0, 2, 4, 6}, []float64{1, 5}},
}

// hats crown the figure on a jack, a queen, a king and, at 0, a joker.
var hats = map[int]string{
	11: "M35 77q1-15 17-14 7-9 19-8-4 7-10 11 5 4 4 11z",
	12: "M36 77l-4-15 10 6 8-13 8 13 10-6-4 15z",
	13: "M35 77V60l8 7 4-5v-3h-3v-4h3v-3h6v3h3v4h-3v3l4 5 8-7v17z",
	0:  "M36 77q-2-9-12-8 8-12 19-1 0-10 7-16 7 6 7 16 11-11 19 1-10-1-12 8z",
}

// CardSprite returns one SVG file with a symbol for each card, named by its code
// after a "c", as in "#cTH". Pages and scripts both draw from it.
func CardSprite(w *words.Catalogue) []byte {
	var b bytes.Buffer
	b.WriteString(`<svg xmlns="http://www.w3.org/2000/svg">` + suitDefinitions())
	for _, card := range patience.Pack(true) {
		fmt.Fprintf(&b, `<symbol id="c%s" viewBox="0 0 100 128"><g fill="%s">`, card, inkOf(card))
		drawFace(&b, w, card)
		b.WriteString(`</g></symbol>`)
	}
	b.WriteString(`</svg>`)
	return b.Bytes()
}

// suitDefinitions returns the shapes that a card's face refers to.
func suitDefinitions() string {
	var paths string
	for _, suit := range []byte("CDHS") {
		paths += fmt.Sprintf(`<path id="%c" d="%s"/>`, suit, suitShapes[suit])
	}
	return "<defs>" + paths + "</defs>"
}

func inkOf(card patience.Card) string {
	if isRed(card) {
		return "#c01f2f"
	}
	return "#1c2430"
}

func drawFace(b *bytes.Buffer, w *words.Catalogue, card patience.Card) {
	pip := func(x, y, scale float64) {
		fmt.Fprintf(b, `<use href="#%c" transform="translate(%.4g %.4g)scale(%g)"/>`, card.String()[1], x, y, scale)
	}
	if card.IsJoker() {
		name := w.Say("card.joker-face")
		size := min(30, 150/max(utf8.RuneCountInString(name), 1)) // a longer word shrinks to fit
		fmt.Fprintf(b, `<text x="50" y="33" font-size="%d" text-anchor="middle">%s</text>`, size,
			html.EscapeString(name))
	} else {
		fmt.Fprintf(b, `<text x="8" y="38" font-size="41" letter-spacing="-2">%s</text>`,
			html.EscapeString(rankLabel(w, card)))
		pip(78, 23, 1.3)
	}
	switch rank := card.Rank(); {
	case rank == 1:
		pip(50, 84, 2.7)
	case hats[rank] != "":
		fmt.Fprintf(b, `<rect x="10" y="47" width="80" height="73" rx="5" fill="#f7ebcb"/>`+
			`<path d="M22 120q2-22 28-22t28 22z"/>`+
			`<circle cx="50" cy="84" r="13" fill="#fffdf8"/><path d="%s" fill="#d9981c"/>`+
			`<circle cx="45" cy="84" r="1.6"/><circle cx="55" cy="84" r="1.6"/><path d="M45 90q5 4 10 0-5 2-10 0z"/>`+
			`<text x="50" y="117" font-size="18" text-anchor="middle" fill="#fffdf8">10</text>`, hats[rank])
	default:
		scale := 1.0
		if rank > 8 {
			scale = 0.85
		}
		for _, row := range pipRows[rank].pairs {
			pip(27, 56+row*9.2, scale)
			pip(73, 56+row*9.2, scale)
		}
		for _, row := range pipRows[rank].singles {
			pip(50, 56+row*9.2, scale)
		}
	}
}

func isRed(card patience.Card) bool {
	code := card.String()
	return code == "X1" || code != "" && (code[1] == 'D' || code[1] == 'H')
}

func rankLabel(w *words.Catalogue, card patience.Card) string {
	if rank := card.Rank(); 2 <= rank && rank <= 10 {
		return strconv.Itoa(rank)
	}
	return w.Say("card.letter." + card.String()[:1])
}

// cardLabel writes a card as text, such as "10♥".
func cardLabel(w *words.Catalogue, card patience.Card) string {
	if card.IsJoker() {
		return w.Say("card.joker-short")
	}
	return rankLabel(w, card) + suitSigns[card.String()[1]]
}
