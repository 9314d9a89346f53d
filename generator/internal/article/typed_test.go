package article

import (
	"strings"
	"testing"
)

func TestOrdinaryTextStaysAsTyped(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"From 2~3 to 10~15, ~5 or ~a~.", "<p>From 2~3 to 10~15, ~5 or ~a~.</p>", ""},
		{"~~1~2~~ and ~~~x~~~", "<p><del>1~2</del> and ~~~x~~~</p>", ""},
		{"Use --ahead, a --> b, c <-- d, e --- f.", "<p>Use --ahead, a --&gt; b, c &lt;-- d, e --- f.</p>", ""},
		{"1 << 2 >> 3, <<b>>", "<p>1 &lt;&lt; 2 &gt;&gt; 3, &lt;&lt;b&gt;&gt;</p>", ""},
		{`"It's so..." a &ndash; b`, "<p>&ldquo;It&rsquo;s so&hellip;&rdquo; a – b</p>", ""},
	})
}

func TestHeadingsKeepTheirReleasedAnchors(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"## 2~3 or 10~15", `<h2 id="23-or-1015">2~3 or 10~15</h2>`, ""},
		{"## Use --ahead", `<h2 id="use-ahead"><span id="use---ahead"></span>Use --ahead</h2>`, ""},
		{"## a << b", `<h2 id="a-b"><span id="a--b"></span>a &lt;&lt; b</h2>`, ""},
		{"## **「看」**牌", `<h2 id="看-牌"><span id="看牌"></span><strong>「看」</strong>牌</h2>`, ""},
	})
}

func TestLanguagesWithoutSpaces(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"数一数\n牌，\n再**决定**\n[好](/)\n“吗”\n。", `<p>数一数牌，再<strong>决定</strong><a href="../../">好</a>“吗”。</p>`, ""},
		{"カー\nドを\n置く", "<p>カードを置く</p>", ""},
		{"用\nGo\n写", "<p>用\nGo\n写</p>", ""},
		{"上  \n下", "<p>上<br>\n下</p>", ""},
		{"카드를\n놓다", "<p>카드를\n놓다</p>", ""},
		{"one\n*two*\n`three`", "<p>one\n<em>two</em>\n<code>three</code></p>", ""},
		{"**先看，**再放", "<p><strong>先看，</strong>再放</p>", ""},
		{"**注意：**3 张", "<p><strong>注意：</strong>3 张</p>", ""},
		{"是**「十」**です、乙~~（丙）~~丁", "<p>是<strong>「十」</strong>です、乙<del>（丙）</del>丁</p>", ""},
		{"价格*（注）和数量*（注）", "<p>价格*（注）和数量*（注）</p>", ""},
		{"**카드(A)**를", "<p><strong>카드(A)</strong>를</p>", ""},
		{"甲 ** 乙 ** 丙，a**(b)**c", "<p>甲 ** 乙 ** 丙，a**(b)**c</p>", ""},
	})
}

func TestOnlyATableThatCannotFitIsWide(t *testing.T) {
	table := func(cell string, columns int) string {
		row := func(text string) string { return strings.Repeat("|"+text, columns) + "|\n" }
		return row("a") + row("-") + row(cell)
	}
	checkBodies(t, []bodyCase{
		{table("Unbreakable", 8), `<table class="wide">`, ""},
		{table("1", 30), `<table class="wide">`, ""},
		{table(strings.Repeat("x", 90), 1), `<table class="wide">`, ""},
		{table(strings.Repeat("many short words ", 20), 4), "<table>", ""},
		{table(strings.Repeat("牌", 90), 4), "<table>", ""},
	})
}

func TestACommentThatStartsALineAndNeverEndsHidesTheRest(t *testing.T) {
	checkBodies(t, []bodyCase{
		{"a\n\n%% secret\n\nsecret", "<p>a</p>", "a.md:3: a comment never ends, so all after it is left out"},
		{"a\n\n {% comment %}\nsecret", "<p>a</p>", "close it with {% endcomment %}"},
		{"a %% b", "<p>a %% b</p>", "starts a comment that never ends"},
	})
}
