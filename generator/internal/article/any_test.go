package article

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAnyMixOfSyntaxStaysText(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	pieces := []string{"\n", "\n\n", " ", "\t", "a", "é", "# ", "> ", "- ",
		"[x] ", "===", "|", "|-|", "`", "```", "*", "\\",
		"<!--", "-->", "%%", "<script>",
		"<a id=\"b\">", "{#c}", "{id=1}", "[", "![", "]", "](/)", "](https://example.org)", "](x:y)",
		"[^1]", "[^1]: ", "https://example.org", "{{", "}}", "&"}
	rapid.Check(t, func(rt *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 10, 40).Draw(rt, "pieces"), "")
		html, _, err := renderBodies(t.Context(), t, text)
		if strings.Contains(html, "<script") || strings.Contains(html, "<!--") ||
			err != nil && !strings.Contains(err.Error(), "a.md:") {
			rt.Fatalf("%q gave %q, %v", text, html, err)
		}
	})
}
