package deck

// decode has nothing to do in a browser, which hands over text and never a file's
// bytes. Leaving the decoders out keeps the WASM modules small.
func decode(text string) (string, error) { return text, nil }
