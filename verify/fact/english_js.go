package fact

// english is not needed in a browser, where the page words each fact in its reader's language.
func english(f Fact) string { return f.Key }
