package picture

import (
	"fmt"
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A point is x + yi, with y running down. Multiplying turns and scales it.
type point = complex128

// An outline is a run of straight pieces. Curves are made of many.
type outline []point

const curvePieces = 8 // to a curve, or to a quarter of a circle

func times(p point, factor float64) point { return p * complex(factor, 0) }

// arc returns the points that lead round a centre, from one angle through another.
func arc(centre point, radius, from, through float64) (o outline) {
	pieces := max(math.Ceil(math.Abs(through)/(math.Pi/2)*curvePieces), 1)
	for i := 0.0; i <= pieces; i++ {
		o = append(o, centre+cmplx.Rect(radius, from+through*i/pieces))
	}
	return o
}

func circle(centre point, radius float64) outline { return arc(centre, radius, 0, 2*math.Pi) }

func roundedBox(corner, size point, radius float64) (o outline) {
	left, top := real(corner)+radius, imag(corner)+radius
	right, bottom := real(corner+size)-radius, imag(corner+size)-radius
	centres := []point{complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top)}
	for i, centre := range centres {
		o = append(o, arc(centre, radius, float64(i)*math.Pi/2, math.Pi/2)...)
	}
	return append(o, o[0])
}

// stroked returns what a round pen covers as it follows some outlines. All the parts wind one way, so they add up.
func stroked(outlines []outline, width float64) (parts []outline) {
	for _, o := range outlines {
		for i, to := range o[1:] {
			if from := o[i]; from != to {
				side := cmplx.Rect(width/2, cmplx.Phase(to-from)+math.Pi/2)
				parts = append(parts, outline{from - side, to - side, to + side, from + side})
			}
		}
		if first, last := o[0], o[len(o)-1]; cmplx.Abs(last-first) > width/2 {
			parts = append(parts, circle(first, width/2), circle(last, width/2))
		}
	}
	return parts
}

var (
	numberPattern  = regexp.MustCompile(`-?(?:\d+\.?\d*|\.\d+)`)
	commandPattern = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)
)

func numbersIn(text string) (numbers []float64) {
	for _, digits := range numberPattern.FindAllString(text, -1) {
		number, _ := strconv.ParseFloat(digits, 64) // the pattern matches only numbers
		numbers = append(numbers, number)
	}
	return numbers
}

// numbersTaken says how many numbers each command of a path takes.
var numbersTaken = map[string]int{"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "T": 2, "C": 6, "A": 7}

// parsePath reads the data of an SVG path, whose arcs are parts of circles.
func parsePath(data string) (outlines []outline, err error) {
	var pen pathPen
	for _, part := range commandPattern.FindAllString(data, -1) {
		command, numbers := strings.ToUpper(part[:1]), numbersIn(part)
		relative, count := command != part[:1], numbersTaken[command]
		switch {
		case outlines == nil && command != "M", command != "Z" && (count == 0 || len(numbers)%count != 0):
			return nil, fmt.Errorf("cannot draw %q in a path", part)
		case command == "Z":
			last := &outlines[len(outlines)-1]
			pen.at = (*last)[0]
			*last = append(*last, pen.at)
			continue
		}
		for args := range slices.Chunk(numbers, count) {
			points := pen.follow(command, args, relative)
			if pen.at = points[len(points)-1]; command == "M" {
				outlines, command = append(outlines, nil), "L"
			}
			outlines[len(outlines)-1] = append(outlines[len(outlines)-1], points...)
		}
	}
	return outlines, nil
}

// A pathPen is where a path has got to, and the control point of its last quadratic curve, which a T continues.
type pathPen struct{ at, control point }

// follow returns the points through which one command of a path leads on.
func (pen *pathPen) follow(command string, args []float64, relative bool) outline {
	at, origin := pen.at, point(0)
	if relative {
		origin = at
	}
	pair := func(i int) point { return origin + complex(args[i], args[i+1]) }
	switch command {
	case "H":
		return outline{complex(real(origin)+args[0], imag(at))}
	case "V":
		return outline{complex(real(at), imag(origin)+args[0])}
	case "Q":
		pen.control = pair(0)
		return curve(at, pen.control, pair(2))
	case "T":
		pen.control = 2*at - pen.control
		return curve(at, pen.control, pair(0))
	case "C":
		return curve(at, pair(0), pair(2), pair(4))
	case "A":
		return arcBetween(at, pair(5), args[0], args[3] != 0, args[4] != 0)
	}
	return outline{pair(0)}
}

// curve follows a Bézier curve, by de Casteljau's method.
func curve(controls ...point) (o outline) {
	for i := 1.0; i <= curvePieces; i++ {
		points := slices.Clone(controls)
		for n := len(points) - 1; n > 0; n-- {
			for j := range n {
				points[j] += times(points[j+1]-points[j], i/curvePieces)
			}
		}
		o = append(o, points[0])
	}
	return o
}

func arcBetween(from, to point, radius float64, large, clockwise bool) outline {
	half, heading := cmplx.Polar((to - from) / 2)
	radius = max(radius, half)
	rise, through := math.Sqrt(max(radius*radius-half*half, 0)), 2*math.Asin(half/radius)
	if large {
		rise, through = -rise, 2*math.Pi-through
	}
	if !clockwise {
		rise, through = -rise, -through
	}
	centre := (from+to)/2 + cmplx.Rect(rise, heading+math.Pi/2)
	return arc(centre, radius, cmplx.Phase(from-centre), through)
}
