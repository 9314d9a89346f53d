package engine

import (
	"slices"
	"sync"
)

// A Chance is a probability in fixed point.
type Chance int32

// Certain is a multiple of 10!, so that an average over the orders of up to ten
// cards is never rounded and equal chances compare equal.
const Certain Chance = 3628800 * 256

// Float returns c as a number from 0 to 1.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }

// LogitOne is the integer form of a logit of 1.
const LogitOne = 256

const maxLogit = 14 * LogitOne

// A sigmoid holds the chance for each logit from -maxLogit to maxLogit.
type sigmoid [2*maxLogit + 1]Chance

var sharedSigmoid = sync.OnceValue(func() *sigmoid {
	const shrink = 4278222805 // exp(-1/LogitOne) << 32
	table := new(sigmoid)
	odds := uint64(1 << 32)
	for logit := range maxLogit + 1 {
		chance := Chance(uint64(Certain) << 32 / (1<<32 + odds))
		table[maxLogit+logit], table[maxLogit-logit] = chance, Certain-chance
		odds = (odds*shrink + 1<<31) >> 32
	}
	return table
})

func (s *sigmoid) chance(logit int) Chance { return s[maxLogit+max(-maxLogit, min(logit, maxLogit))] }

func (s *sigmoid) logit(c Chance) int {
	at, _ := slices.BinarySearch(s[:], c)
	return at - maxLogit
}

// Stages is the number of phases of a game that have their own correction.
const Stages = leftLevels / 2

// Stage returns the phase of the game in which so many cards are unseen.
func Stage(unseen int) int { return int(leftLevel[min(unseen, 255)] / 2) }

// A Correction turns the search's logit into one that matches how often the
// coach goes on to win: logit*(1+Slope/64) + Shift/64.
type Correction struct{ Slope, Shift int8 }

// apply calibrates an estimated chance. It keeps the order of chances.
func (fix Correction) apply(c Chance) Chance {
	if c == 0 || c == Certain || fix == (Correction{}) {
		return c
	}
	sigmoid := sharedSigmoid()
	logit := sigmoid.logit(c)
	return sigmoid.chance(logit + (logit*int(fix.Slope)+LogitOne*int(fix.Shift))/64)
}
