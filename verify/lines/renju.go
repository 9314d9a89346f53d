package lines

import (
	"threebythree/verify/fact"
)

// A foul is a shape that Black may not make.
type foul uint8

const (
	noFoul foul = iota
	overlineFoul
	doubleFour
	doubleThree
)

var foulNames = [...]string{overlineFoul: "an overline", doubleFour: "a double four", doubleThree: "a double three"}

var foulFacts = [...]fact.Fact{
	overlineFoul: {Key: "lines.foul.overline"},
	doubleFour:   {Key: "lines.foul.double-four"},
	doubleThree:  {Key: "lines.foul.double-three"},
}

// Foul returns what makes an empty cell forbidden to the player to move: "an
// overline", "a double four" or "a double three". It is "" for a legal cell, and
// always so but for Black in renju.
func (p *Position) Foul(cell Cell) string { return foulNames[p.foulAt(cell)] }

// FoulFact is Foul for a site to word. It reports whether there is one.
func (p *Position) FoulFact(cell Cell) (fact.Fact, bool) {
	made := p.foulAt(cell)
	return foulFacts[made], made != noFoul
}

// BlackFoul is FoulFact as it would be on Black's turn, whoever is to move.
func (p *Position) BlackFoul(cell Cell) (fact.Fact, bool) {
	if p.game.rule != Renju {
		return fact.Fact{}, false
	}
	width := p.game.sides[0]
	made, _ := p.judgeBlack(int(cell)%width, int(cell)/width)
	return foulFacts[made], made != noFoul
}

func (p *Position) foulAt(cell Cell) foul {
	if p.game.rule != Renju || p.Turn() != First {
		return noFoul
	}
	width := p.game.sides[0]
	foul, _ := p.judgeBlack(int(cell)%width, int(cell)/width)
	return foul
}

// A ray looks along one direction from a point. Offset 0 is the point itself.
type ray struct {
	p       *Position
	x, y    int
	heading [2]int
}

// offBoard is neither empty nor black.
const offBoard = O

func (r ray) point(offset int) (x, y int) {
	return r.x + offset*r.heading[0], r.y + offset*r.heading[1]
}

func (r ray) at(offset int) Mark {
	x, y := r.point(offset)
	if width, height := r.p.game.sides[0], r.p.game.sides[1]; x >= 0 && x < width && y >= 0 && y < height {
		return r.p.marks[y*width+x]
	}
	return offBoard
}

func (r ray) put(offset int, mark Mark) {
	x, y := r.point(offset)
	r.p.marks[y*r.p.game.sides[0]+x] = mark
}

// row returns the length of the unbroken black row through offset 0, and the
// offsets of the two points that end it.
func (r ray) row() (length int, ends [2]int) {
	for ends[0] = -1; r.at(ends[0]) == X; ends[0]-- {
	}
	for ends[1] = 1; r.at(ends[1]) == X; ends[1]++ {
	}
	return ends[1] - ends[0] - 1, ends
}

// hasCompany reports whether two more black stones are near enough to share a five
// with offset 0. Without them the ray has no three, nor anything longer.
func (r ray) hasCompany() bool {
	stones := 0
	for _, way := range [2]int{-1, 1} {
		for distance := 1; distance < 5; distance++ {
			if mark := r.at(way * distance); mark == X {
				stones++
			} else if mark != Empty {
				break
			}
		}
	}
	return stones >= 2
}

// fours counts the fours through offset 0, and says if they are one straight
// four. A stone that makes five with that point must end its row, so only the
// two ends need trying.
func (r ray) fours() (count int, straight bool) {
	length, ends := r.row()
	for _, end := range ends {
		if r.at(end) == Empty {
			r.put(end, X)
			if longer, _ := r.row(); longer == 5 {
				count++
			}
			r.put(end, Empty)
		}
	}
	if length == 4 && count == 2 {
		return 1, true
	}
	return count, false
}

// isThree reports whether one more stone would make a straight four through
// offset 0. That stone must not itself be a foul or make five, which is where
// the rule turns recursive.
func (r ray) isThree() bool {
	_, ends := r.row()
	for _, end := range ends {
		if r.at(end) != Empty {
			continue
		}
		r.put(end, X)
		_, straight := r.fours()
		r.put(end, Empty)
		if straight {
			if foul, five := r.p.judgeBlack(r.point(end)); foul == noFoul && !five {
				return true
			}
		}
	}
	return false
}

// judgeBlack tries a black stone on an empty point, by the definitions of the
// Renju International Federation. Making five excuses any foul.
func (p *Position) judgeBlack(x, y int) (made foul, five bool) {
	here := ray{p: p, x: x, y: y}
	here.put(0, X)
	defer here.put(0, Empty)
	fours, threes, overline := 0, 0, false
	rays := make([]ray, 0, len(flatHeadings))
	for _, heading := range flatHeadings {
		if r := (ray{p, x, y, heading}); r.hasCompany() {
			rays = append(rays, r)
		}
	}
	for _, r := range rays {
		length, _ := r.row()
		count, _ := r.fours()
		fours, five, overline = fours+count, five || length == 5, overline || length > 5
	}
	switch {
	case five:
		return noFoul, true
	case overline:
		return overlineFoul, false
	case fours > 1:
		return doubleFour, false
	case len(rays) < 2:
		return noFoul, false
	}
	for _, r := range rays {
		if r.isThree() {
			threes++
		}
	}
	if threes > 1 {
		return doubleThree, false
	}
	return noFoul, false
}
