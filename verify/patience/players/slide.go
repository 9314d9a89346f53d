package players

import (
	"math/bits"

	"threebythree/verify/patience"
)

// slides gives, from Up to Right, how far each moves the cards up and to the right.
var slides = [4][2]int{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}

// bestSlide returns the first step toward the nearest position of the grid that
// offers a better placement than this one. Each step gains or comes closer, so
// slides never go round in circles.
func (j *judge) bestSlide(t *table, card uint8) (slide patience.Move, gains bool) {
	room := func(near, far patience.Line) int { // how many outer lines are empty, from one side
		if byte(t.lines>>(8*near)) != 0 {
			return 0
		}
		return 2 - int(min(byte(t.lines>>(8*far)), 1))
	}
	top, bottom, left, right := room(2, 1), room(0, 1), room(3, 4), room(5, 4)
	if top+bottom+left+right == 0 || t.lines == 0 {
		return 0, false
	}
	most, nearest := j.bestScore(t, card), 0
	for up := -bottom; up <= top; up++ {
		for across := -left; across <= right; across++ {
			if up == 0 && across == 0 {
				continue
			}
			moved := t.shifted(up, across)
			score, distance := j.bestScore(&moved, card), max(up, -up)+max(across, -across)
			if score > most || score == most && distance < nearest {
				most, nearest, slide = score, distance, firstStep(up, across)
			}
		}
	}
	return slide, nearest > 0
}

func (j *judge) bestScore(t *table, card uint8) (most int) {
	var p prospects
	for contenders := j.foresee(&p, t, card); contenders != 0; contenders &= contenders - 1 {
		if square := bits.TrailingZeros(contenders); p.completing == 0 {
			most = max(most, j.outs(p.reading(square)))
		} else {
			most = max(most, j.completion(t, square, card))
		}
	}
	return most
}

func firstStep(up, right int) patience.Move {
	switch {
	case up > 0:
		return patience.Up
	case up < 0:
		return patience.Down
	case right > 0:
		return patience.Right
	}
	return patience.Left
}
