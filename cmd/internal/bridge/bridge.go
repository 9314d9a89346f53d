// Package bridge joins a WASM module to the worker that loads it.
//
// A module offers named calls. Each takes string arguments, keeps no state, and
// answers with plain values, which reach JavaScript as its own.
package bridge

import (
	"errors"

	"threebythree/verify/fact"
)

// Args looks up an argument, and gives "" for one that is missing. A Uint8Array arrives as its bytes.
type Args func(name string) string

// Calls is a module's calls, by name.
type Calls map[string]func(Args) (Object, error)

type (
	// An Object holds strings, ints, bools, float64s, nil, Objects and Lists.
	Object = map[string]any

	// A List holds what an Object may hold.
	List = []any
)

// Map returns a List with one entry for each item.
func Map[T, U any](items []T, entry func(T) U) List {
	list := make(List, len(items))
	for i, item := range items {
		list[i] = entry(item)
	}
	return list
}

// Of returns plain items as a List.
func Of[T any](items []T) List { return Map(items, func(item T) T { return item }) }

// Fact returns a fact in the form that the page's catalogue tells.
func Fact(f fact.Fact) Object { return f.Plain() }

// Answer runs a call and returns its result, or {"error": fact}. A panic would end the
// module, so it becomes {"panic": cause}, which unlike an error does not say that the moves are wrong.
func (c Calls) Answer(name string, args Args) (answer Object) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = Object{"panic": name + ": " + describe(cause)}
		}
	}()
	result, err := Object(nil), errors.New("unknown call "+name)
	if call := c[name]; call != nil {
		result, err = call(args)
	}
	if err != nil {
		return Object{"error": Fact(fact.Of(err))}
	}
	return result
}

// describe words a panic's value without fmt, which would make the modules larger.
func describe(cause any) string {
	switch cause := cause.(type) {
	case error:
		return cause.Error()
	case string:
		return cause
	}
	return "panic"
}
