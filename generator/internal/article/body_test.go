package article

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threebythree/generator/internal/kinds"
	"threebythree/generator/internal/source"
	"threebythree/templates"
	"threebythree/templates/words/wordstest"
)

// renderBodies renders a.md, b.md and so on, in a site that has a few other files.
func renderBodies(ctx context.Context, t testing.TB, texts ...string) (html, notes string, err error) {
	dir, collected := t.TempDir(), new(source.Notes)
	for i, text := range texts {
		if err := os.WriteFile(filepath.Join(dir, string(rune('a'+i))+".md"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	articles, err := Load(dir, wordstest.English(), collected)
	if err != nil {
		return "", "", err
	}
	targets := Targets{}
	for _, file := range []string{"index.html", "myindex.html", "images/far.png", "articles/a_b.png",
		"articles/a&b.png", "articles/my board.png", "articles/100%.png", "articles/é.png"} {
		targets.Add(file)
	}
	for _, a := range articles {
		targets[a.Path] = append([]string{"main"}, a.Anchors...)
	}
	bodies, err := Render(ctx, articles, kinds.All, &templates.Site{Words: wordstest.English()}, targets, nil, 0)
	return strings.Join(bodies, ""), strings.Join(collected.List(), "\n"), err
}

// A bodyCase wants some HTML, and a note or, if note is "", none.
type bodyCase struct{ text, html, note string }

func checkBodies(t *testing.T, cases []bodyCase) {
	t.Helper()
	for _, c := range cases {
		html, notes, err := renderBodies(t.Context(), t, c.text)
		if err != nil || !strings.Contains(html, c.html) || strings.Contains(html, "secret") {
			t.Errorf("%q gave %q, %v; want %q and no secret", c.text, html, err, c.html)
		}
		if !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q has the notes %q; want %q", c.text, notes, c.note)
		}
	}
}

func checkRefusals(t *testing.T, wants map[string]string) {
	t.Helper()
	for text, want := range wants {
		if _, _, err := renderBodies(t.Context(), t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gave %.300v; want %q", text, err, want)
		}
	}
}

func TestCommentsAreDroppedExceptInCode(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"A\n\n<!-- secret --> <!-- secret -->\n\nB", "<p>A</p>\n<p>B</p>", ""},
		{"<div>\n<!-- secret -->\n</div>", "&lt;div&gt;\n\n&lt;/div&gt;", `a.md:1: "<div>" is HTML`},
		{"text <!-- secret\n\n# secret\n\n[secret](gone) --> end", "<p>text end</p>", "a.md:1: a comment runs on"},
		{"a <!-- secret\n\n```\n--> b\n\n<!-- secret -->", "<p>a b</p>", "a.md:1: a comment runs on"},
		{"<!-- secret -->     *a*", "<p><em>a</em></p>", ""},
		{"- a\n\n<!-- secret -->\n\n- b", "</ul>\n<ul>", ""},
		{"> a\n> <!-- secret\n> secret -->\n> b", "<p>a</p>\n<p>b</p>\n</blockquote>", ""},
		{"| a |\n|---|\n| b <!-- secret | secret --> |", "<td>b</td>", ""},
		{"![a<!-- secret -->b](a_b.png)", `alt="ab"`, ""},
		{"## Plan <!-- secret -->", `<h2 id="plan">`, ""},
		{"a\n\n<!-- secret\n\nsecret", "<p>a</p>", "a.md:3: a comment never ends"},
		{"a <!-- b", "a &lt;!", `a.md:1: "<!--" starts a comment that never ends`},
		{"a %%secret%% b\n\n%%\nsecret\n\nsecret\n%%", "<p>a b</p>", "a.md:1: text between %% and %% is left out"},
		{"{% comment %}\nsecret\n{% endcomment %}\na", "<p>a</p>", ""},
		{"<!--\n\n--> a\n<<<<<<< HEAD\nb\n=======\nc\n>>>>>>> d\n", "a", "a.md:4: "},
		{"50%% or 60%%", "50%% or 60%%", ""},
		{"`<!-- a -->` `%% b %%`", "<code>&lt;!-- a --&gt;</code> <code>%% b %%</code>", ""},
		{"```\n<!-- a -->\n```\n\n    <!-- b -->", "&lt;!-- a --&gt;\n</code></pre>\n<pre><code>&lt;!-- b --&gt;", ""},
	})
	checkRefusals(t, map[string]string{"<!--\n\n-->\na <!--\n--> [x](gone)\n[y](lost)": `a.md:5: dead link "gone"`,
		"<!--\n-->\n[y](lost)": "a.md:3: dead link"})
}

func TestAnchors(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"## Release 1.2\n[a](#release-12) [b](#release-1-2)",
			`<h2 id="release-1-2"><span id="release-12"></span>Release 1.2</h2>`, ""},
		{"## Q & A\n## Q & A\n[a](#q--a) [b](#q-a)", `<h2 id="q-a_2"><span id="q--a-1"></span>`, ""},
		{"## win_in\n[a](#win_in)", `<h2 id="win-in"><span id="win_in">`, ""},
		{"## a -- b\n[a](#a----b)", `<h2 id="a-b">`, ""},
		{"<!-- secret -->\n# Notes\n[up](#notes) [up](#top)", `<span id="notes"></span><p>`, ""},
		{"## Scoring {#score}\n[a](#scoring-score) [b](#scoring)",
			`<h2 id="score"><span id="scoring"></span><span id="scoring-score"></span>Scoring</h2>`, ""},
		{"## A {#b}\n## B", `<h2 id="b">B</h2>`, `a.md:1: "{#b}" is ignored`},
		{"## A {#menu}", `<h2 id="a-menu">`, `a.md:1: "{#menu}" is ignored`},
		{`## A {onclick="b"}`, `<h2 id="a-onclick-b"><span id="a"></span>A</h2>`, `a.md:1: "onclick" in the braces`},
		{"## Plan <!-- old -->\n## Plan", `<h2 id="plan_2"><span id="plan-1">`, ""},
		{"Scoring {#score}\n---\n[a](#scoring-score)", `<h2 id="score">`, ""},
		{"## {#score}", `<h2 id="score"></h2>`, ""},
		{"## See <https://a.org> now", `<h2 id="see-now">`, ""},
		{"## See https://a.org now", `<h2 id="see-https-a-org-now">`, ""},
		{"<a name=\"here\"></a> [a](#here)", `<span id="here"></span>&lt;a name`, "is HTML"},
	})
}

func TestTasksAndLinks(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"- [ ] open", `<li><input type="checkbox" disabled aria-label="Not done">open`, ""},
		{"- [x] done", `<li><input type="checkbox" disabled checked aria-label="Done">done`, ""},
		{"- [x](/myindex.html)", `<li><a href="../../myindex.html">x</a>`, ""},
		{"[x](/myindex)", `href="../../myindex.html"`, ""},
		{"[x](/index.html)", `href="../../"`, ""},
		{"See https://example.org/Käse.", `<a href="https://example.org/K%C3%A4se">https://example.org/Käse</a>.`, ""},
		{`[x](a\_b.png)`, `"../../articles/a_b.png"`, ""},
		{"[x](a&#95;b.png)", `"../../articles/a_b.png"`, ""},
		{"[x](a&amp;b.png?c=&amp;lt;)", `"../../articles/a&amp;b.png?c=&amp;lt;"`, ""},
		{"![x](my%20board.png)", `"../../articles/my%20board.png"`, ""},
		{"![x](<my board.png>)", `"../../articles/my%20board.png"`, ""},
		{"![x](100%.png)", `"../../articles/100%25.png"`, ""},
		{"![x](e%CC%81.png)", `"../../articles/%C3%A9.png"`, ""},
		{"[x](tel:+123)", `href="tel:+123"`, ""},
		{"[*x*](javascript&#58;alert(1))", "<p><em>x</em></p>", `a.md:1: "javascript:alert(1)" is not linked`},
		{"<javascript:alert(1)>", "<p>javascript:alert(1)</p>", "is not linked"},
		{"![x](https://example.org/a.png)", `<p><a href="https://example.org/a.png">x</a></p>`,
			"is a picture on another site"},
		{"[![x](https://example.org/a.png)](/)", `<p><a href="../../">x</a></p>`, "is a picture on another site"},
	})
	checkRefusals(t, map[string]string{
		"![x](/assets/2020/far.png)": `did you mean "/images/far.png"?`,
		"[x](/2020/01/a.html)":       `did you mean "/articles/a/"?`,
		"[x](www.example.org)":       "start a link to another site with https://",
		"[x](/tags/patience/)":       "give its full address",
	})
}

func TestWhatIsNotUnderstoodGetsANote(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"\n{{< youtube a >}}\n\n{{% b %}}", "{{&lt; youtube a &gt;}}", `a.md:2: "{{< youtube a >}}" is a Hugo shortcode, and is shown as typed; write it in Markdown (also line 4)`},
		{"{% include a.html %}", "{% include a.html %}", "is a Liquid tag"},
		{"![x]({{ site.baseurl }}/a.png)", "![x]({{ site.baseurl }}/a.png)", "is a Liquid tag"},
		{"[x]({{site.url}}/a)", "<p>x</p>", "holds a Liquid tag"},
		{"a\n{: .note}", "{: .note}", `a.md:2: "{: .note}" is a kramdown attribute`},
		{"![[a.png]]", "![[a.png]]", "is an Obsidian embed"},
		{"[[Other note|it]]", "[[Other note|it]]", "is a wiki link"},
		{"> [!tip] a", "[!tip] a", "starts a callout"},
		{"##\u00a0a", "<p>##", "ends in a no-break space"},
		{"::: tip", "::: tip", "a container"},
		{"$$x$$", "$$x$$", "is TeX"},
		{"==a==", "==a==", "is a highlight"},
		{"a[^1]", "a[^1]", "is a footnote with no text"},
		{"a\n\n[^1]: b", "<p>a</p>", `a.md:3: "[^1]" is a footnote that nothing refers to`},
		{"[the rules][rules]", "[the rules][rules]", "if it is a reference link"},
		{"![board](my board.png)", "![board](my board.png)", "is not read as a link or a picture"},
		{"| a |\n|---|\n| b | c |", "<td>b</td>", "a.md:3: a row has more cells"},
		{"<script>a</script>", "&lt;script&gt;", "is HTML"},
		{"\n```excercise\ngame: tictactoe\n```", "<pre>",
			`a.md:2: "excercise" is no kind of block, so all in it is shown as code; did you mean "exercise"?`},
		{"```\na\n\nb", "<pre>", "a.md:1: a fenced block is never closed"},
		{"- a\n  ```csharp\n  b\n  ```\n\n`{{< a >}} [[b]]` \\[[c]] $5 or $6, a == b, m[i][j] {{classic/coach}}",
			"<pre>", ""},
	})
}

func TestAnImportedPostsDeadLinkIsANote(t *testing.T) {
	const link = "See [the layouts](/layout/variables).\n"
	checkBodies(t, []bodyCase{
		{"+++\ntitle = 'A'\n+++\n" + link, "See the layouts.", `a.md:4: dead link "/layout/variables"`},
		{"---\nlayout: post\n---\n" + link, "See the layouts.", `a.md:4: dead link "/layout/variables"`},
	})
	if _, _, err := renderBodies(t.Context(), t, "---\ntitle: A\n---\n"+link); err == nil {
		t.Error("a dead link in the site's own article was let through")
	}
}
