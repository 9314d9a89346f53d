package practice

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strconv"
	"strings"

	"threebythree/generator/internal/kind"
	"threebythree/generator/internal/stock"
)

// A batch's file is one of the stock's, compressed. Each puzzle has three fields in front of its own:
// KIND RULES id=ID themes=NAME,... solved=COUNT,... key=value ... : SOLUTION.

// File returns the path of a batch's file in the content folder.
func (s *Set) File(batch kind.Batch) string {
	return "stock/practice/" + s.Name + "-" + batch.Name + ".txt.gz"
}

// Pack returns the file of some puzzles.
func Pack(items []Item) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is sound
	fmt.Fprintln(w, stock.Header)
	for _, item := range items {
		var counts []string
		for _, count := range item.solved {
			counts = append(counts, strconv.Itoa(count))
		}
		record := item.Record()
		record.Fields = append([]string{
			"id=" + item.ID, "themes=" + strings.Join(item.Themes, ","), "solved=" + strings.Join(counts, ","),
		}, record.Fields...)
		fmt.Fprintln(w, "practice", record)
	}
	w.Close() // memory can always be written
	return packed.Bytes()
}

// Unpack reads a batch's file, and has the plain checker replay each puzzle. They have no ratings yet.
func (s *Set) Unpack(packed []byte) ([]Item, error) {
	lines, err := linesOf(packed)
	if err != nil {
		return nil, err
	}
	items := make([]Item, len(lines))
	for i, line := range lines {
		items[i] = Item{ID: line.id, Themes: line.themes, solved: line.solved}
		if items[i].Exercise, err = s.Read(line.record); err != nil {
			return nil, fmt.Errorf("puzzle %s: %w", line.id, err)
		}
	}
	return items, nil
}

// A line is a stored puzzle that its kind has yet to read.
type line struct {
	id     string
	themes []string
	solved tally
	record kind.Record
}

func linesOf(packed []byte) ([]line, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		return nil, err
	}
	stored, err := stock.Parse(string(text))
	if err != nil {
		return nil, err
	}
	lines := make([]line, len(stored))
	for i, item := range stored {
		if lines[i], err = lineOf(item.Record); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
	}
	return lines, nil
}

func lineOf(record kind.Record) (line, error) {
	keys := []string{"id", "themes", "solved"}
	values, err := kind.Record{Fields: record.Fields[:min(len(keys), len(record.Fields))]}.Values(keys...)
	if err != nil {
		return line{}, err
	}
	record.Fields = record.Fields[len(keys):]
	l := line{id: values[0], themes: strings.Split(values[1], ","), record: record}
	counts := strings.Split(values[2], ",")
	if len(counts) != len(l.solved) {
		return l, fmt.Errorf("expected %d counts in solved=", len(l.solved))
	}
	for i, count := range counts {
		if l.solved[i], err = strconv.Atoi(count); err != nil {
			return l, err
		}
	}
	return l, nil
}
