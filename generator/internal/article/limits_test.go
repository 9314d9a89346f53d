package article

import (
	"fmt"
	"strings"
	"testing"
)

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	repeat := strings.Repeat
	checkRefusals(t, map[string]string{
		repeat("|a", 4000) + "\n" + repeat("|-", 4000) + "\n" +
			repeat("a\n", 4000): "a.md:1: the article's tables have more than the limit of 100000 cells",
		"\n" + repeat("[a](", 20_000): "a.md:2: the paragraph has more than the limit of 2000 marks",
		repeat("*a* *a*\n\n", 20_000): "limit of 50000 marks",
		repeat("a\n", 10_001):         "a.md:1: the paragraph or table has more than the limit of 10000 lines",
		repeat("# a\n", 5001):         "a.md:5001: the article has more than the limit of 5000 headings",
		repeat("[a\n]: /\n", 2001):    "defines more than the limit",
		repeat(`\|`, 5001):            "limit of 5000 of",
		repeat(">", 100_000):          "limit of 50",
		repeat("- ", 100_000) + "a":   "limit of 50",
		numbered("[^%d]: a\n", 2001):  "a.md:2001: the article defines more than the limit of 2000",
		"# " + repeat("{a=", 50_000):  "limit of 100 braces",
		"[a]: /" + repeat("a", 100_000) + "\n\n" + repeat("[a] ", 100): "links add up to more than the limit",
		repeat("{{a/b}} ", 1000): "more than 200 figures",
	})
	checkBodies(t, []bodyCase{
		{repeat("> ", 50) + "a", "<p>a</p>", ""},
		{repeat("|a", 10) + "\n" + repeat("|-", 10) + "\n" + repeat("a\n", 9998), "</table>", ""},
		{"```\n" + repeat("[a](", 20_000) + "\n```", "<pre>", ""},
	})
}

// BenchmarkCostlyArticles times the worst shapes known, at or past their limits.
func BenchmarkCostlyArticles(b *testing.B) {
	repeat := strings.Repeat
	fill := func(unit string) string { return repeat(unit, 500_000/len(unit)) }
	for name, text := range map[string]string{
		"open links":       repeat("[a](", 600) + repeat("a", 490_000),
		"brackets":         repeat("[", 990) + repeat(repeat("a", 50)+"\n", 9_000) + repeat("]", 990),
		"emphasis":         repeat(repeat("*a_ ", 990)+"\n\n", 25),
		"underscores":      repeat("a_", 1990) + repeat("a", 490_000),
		"stars":            "a" + fill("*"),
		"open tags":        "a " + repeat("<a <? <!A ", 600) + repeat(repeat("a", 50)+"\n", 9_000),
		"open comments":    fill("a <!--\n\n"),
		"comments":         fill("a <!---->"),
		"backticks":        repeat("\\`` ", 1900) + repeat("a", 490_000),
		"quotes":           fill(`"a 'a `),
		"ampersands":       fill("&a"),
		"braces":           fill("{{"),
		"addresses":        fill("http://a.b www.a a@b "),
		"parentheses":      "http://a.b/" + fill(")"),
		"one heading":      fill("# a\n"),
		"links to heading": repeat("# a\n", 5_000) + repeat("[a](#a-4999)\n\n", 12_000),
		"dead anchors":     repeat("# a\n", 5_000) + repeat("[a](#b-4999)\n\n", 100),
		"footnotes":        numbered("[^%d]: a\n", 1990) + repeat("\n[^1989] [^1988]\n", 10_000),
		"definitions":      numbered("[%d]: /\n", 1990) + repeat("a\n", 8_000),
		"split labels":     fill("[a\n]: /\n"),
		"deep blanks":      repeat("- ", 49) + "a" + fill("\n"),
		"items":            fill("- a\n"),
		"escaped pipes":    "|a|\n|-|\n" + repeat("`\\|`\n", 5_000),
		"wiki links":       repeat("[[a]]\n\n", 12_000),
		"rules":            fill("a\n-:\n\n"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				renderBodies(b.Context(), b, text)
			}
		})
	}
}
