// Package fact is how the engines say things without choosing a language.
//
// A fact is a key and arguments. The site's catalogue has a message for each key,
// and nothing ever reads a sentence to learn what happened.
package fact

// A Fact is something that is true of a game, or wrong with what was typed.
type Fact struct {
	Key  string
	Args []Arg
}

// An Arg fills the placeholder of its name. Its value is an int, another Fact,
// or a string that is the same in every language, such as a square's name.
// An int named "count" also picks the plural form.
type Arg struct {
	Name  string
	Value any
}

// New returns a fact whose arguments are given as name, value, name, value.
func New(key string, pairs ...any) Fact {
	f := Fact{key, make([]Arg, len(pairs)/2)}
	for i := range f.Args {
		f.Args[i] = Arg{pairs[2*i].(string), pairs[2*i+1]}
	}
	return f
}

// Get returns an argument's value, or nil.
func (f Fact) Get(name string) any {
	for _, arg := range f.Args {
		if arg.Name == name {
			return arg.Value
		}
	}
	return nil
}

// Plain returns the fact as maps and plain values, the form that a page's catalogue tells.
func (f Fact) Plain() map[string]any {
	args := map[string]any{}
	for _, arg := range f.Args {
		args[arg.Name] = arg.Value
		if inner, ok := arg.Value.(Fact); ok {
			args[arg.Name] = inner.Plain()
		}
	}
	return map[string]any{"key": f.Key, "args": args}
}

// And joins one or more values as "a, b and c".
func And(values ...any) any { return join("list.and", values) }

// Or joins one or more values as "a, b or c".
func Or(values ...any) any { return join("list.or", values) }

// List joins one or more values as "a, b, c".
func List(values ...any) any { return join("list.comma", values) }

func join(key string, values []any) any {
	last := len(values) - 1
	if last == 0 {
		return values[0]
	}
	return New(key, "first", List(values[:last]...), "last", values[last])
}

// A refusal is an error that a site's reader may meet.
type refusal struct{ fact Fact }

func (r *refusal) Error() string { return english(r.fact) }

// Refuse returns an error that carries a fact for a site to word, and that reads as
// English in Go and on the command line. Its arguments are as for [New].
func Refuse(key string, pairs ...any) error { return New(key, pairs...).Err() }

// Err returns the error that carries f.
func (f Fact) Err() error { return &refusal{f} }

// Of returns the fact that an error carries. One that has none is an unexpected failure.
func Of(err error) Fact {
	for inner := err; inner != nil; {
		if r, ok := inner.(*refusal); ok {
			return r.fact
		}
		wrapper, ok := inner.(interface{ Unwrap() error })
		if !ok {
			break
		}
		inner = wrapper.Unwrap()
	}
	return New("error.unexpected", "detail", err.Error())
}
