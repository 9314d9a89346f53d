package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the binary format of WebAssembly. A module is a header and then sections, each an id and a sized body.
const (
	headerSize  = 8
	dataSection = 11

	// A segment for the main memory starts with these bytes, then has its address, opEnd, and its sized contents.
	segmentStart = "\x00\x41" // memory 0, i32.const
	opEnd        = 0x0b
)

var errUnknownData = errors.New("the linker wrote the module's data in a form that joinSegments does not know")

// joinSegments returns a module that starts with the same memory, and compresses a tenth better.
// Go's linker leaves out each run of zeros, which cuts the data into some 50,000 segments.
// Their addresses cost gzip far more than the zeros do.
func joinSegments(module []byte) ([]byte, error) {
	joined := slices.Clone(module[:headerSize])
	for rest := module[headerSize:]; len(rest) > 0; {
		id := rest[0]
		var body []byte
		if body, rest = cutSized(rest[1:]); id == dataSection {
			memory, err := memoryOf(body)
			if err != nil {
				return nil, err
			}
			const segments, address = 1, 0
			body = appendSized(slices.Concat([]byte{segments}, []byte(segmentStart), []byte{address, opEnd}), memory)
		}
		joined = appendSized(append(joined, id), body)
	}
	return joined, nil
}

// memoryOf returns the memory that a data section fills, from address 0.
func memoryOf(section []byte) (memory []byte, err error) {
	segments, rest := cutNumber(section)
	for range segments {
		if string(rest[:len(segmentStart)]) != segmentStart {
			return nil, errUnknownData
		}
		address, after := cutNumber(rest[len(segmentStart):])
		if after[0] != opEnd {
			return nil, errUnknownData
		}
		var contents []byte
		contents, rest = cutSized(after[1:])
		memory = append(memory, make([]byte, max(address+len(contents)-len(memory), 0))...)
		copy(memory[address:], contents)
	}
	return memory, nil
}

func cutNumber(data []byte) (number int, rest []byte) {
	value, size := binary.Uvarint(data)
	return int(value), data[size:]
}

func cutSized(data []byte) (contents, rest []byte) {
	size, rest := cutNumber(data)
	return rest[:size], rest[size:]
}

func appendSized(to, contents []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(contents))), contents...)
}
