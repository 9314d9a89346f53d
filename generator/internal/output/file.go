package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
)

// A File is rendered or read only when it is wanted, so a large site is never all
// in memory.
type File struct {
	Path   string // with slashes, from the site's root
	Render func(*bytes.Buffer) error
	Source string // in place of Render, a file on disk to stream

	// Matches, if it is set, spares a slow Render. It reports whether these are the very bytes that Render would write.
	Matches func([]byte) bool
}

// Bytes returns a File with fixed contents.
func Bytes(path string, data []byte) File {
	return File{Path: path, Render: func(b *bytes.Buffer) error { _, err := b.Write(data); return err }}
}

// Open returns the file's contents. If they are rendered, they lie in scratch.
func (f File) Open(scratch *bytes.Buffer) (io.ReadSeekCloser, error) {
	if f.Source != "" {
		return os.Open(f.Source)
	}
	scratch.Reset()
	err := f.Render(scratch)
	return rendered{bytes.NewReader(scratch.Bytes())}, err
}

type rendered struct{ *bytes.Reader }

func (rendered) Close() error { return nil }

// A digester tells contents apart. It is the buffer that they are read through.
type digester [32 << 10]byte

const digestBytes = 16

func (d *digester) of(contents io.Reader) (string, error) {
	hash := sha256.New()
	// The wrapper hides a file's WriteTo, which would make a buffer of its own.
	_, err := io.CopyBuffer(hash, struct{ io.Reader }{contents}, d[:])
	return hex.EncodeToString(hash.Sum(nil)[:digestBytes]), err
}

func (d *digester) ofFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return d.of(file)
}

// respelled returns the digests of a text with Unix and with Windows line ends.
// Git changes one to the other, and that is no edit.
func (d *digester) respelled(path string, size int64) (digests []string) {
	const largestText = 4 << 20
	if size > largestText {
		return nil
	}
	text, err := os.ReadFile(path)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil
	}
	unix := bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	for _, spelling := range [][]byte{unix, bytes.ReplaceAll(unix, []byte("\n"), []byte("\r\n"))} {
		digest, _ := d.of(bytes.NewReader(spelling)) // memory can always be read
		digests = append(digests, digest)
	}
	return digests
}
