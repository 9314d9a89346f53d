package browsertest

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func (b *tab) pasteCode(text string) {
	b.run(fmt.Sprintf(`$("#code").value = %q; $("#read-code").click()`, text))
}

func codeOf(json string) string {
	var deflated bytes.Buffer
	w := zlib.NewWriter(&deflated)
	w.Write([]byte(json))
	w.Close()
	data := base64.RawStdEncoding.EncodeToString(deflated.Bytes())
	return fmt.Sprintf("TBT2.%d.%s", len(data), data)
}

func TestMovingByLinkOrCode(t *testing.T) {
	t.Parallel()
	from := newTab(t)
	from.winDay("", buildDay)
	from.open("stats/")
	from.press("Make a link")
	from.see("#transfer-out", "Open this link")
	link := from.get(`$("#transfer-out textarea").value`)
	_, code, _ := strings.Cut(link, "#")

	b := newTab(t)
	b.open("stats/#" + code)
	b.see("dialog", "Import 1 game?")
	b.press("Cancel")
	b.await(`localStorage.length === 0 && !location.hash`)

	wrapped := regexp.MustCompile(".{30}").ReplaceAllString(link, "$0\r\n> \u200b")
	for _, step := range [][2]string{{"Here it is:\n> " + wrapped + "\nSent from my phone", "1 of them new"}, {code, "Nothing changed"}} {
		b.pasteCode(step[0])
		b.see("dialog", "Import 1 game?")
		b.press("Import")
		b.see("#transfer-status", step[1])
	}
	b.seeRecord("Classic", 1, 1, 1, 1, 1)

	for text, complaint := range map[string]string{
		"hello":            "no code in that text",
		code[:len(code)-1]: "is cut off",
		code[:6]:           "is cut off",
		code[:len(code)-9] + "\nSent from my phone": "changed or cut off",
		"TBT4" + code[4:]:                    "newer version",
		codeOf(`[["deal/easy/1","[2,-1]"]]`): "Game 1 in that history is damaged",
		codeOf(strings.Repeat(" ", 21<<20)):  "limit of 20 MB",
	} {
		b.pasteCode(text)
		b.see("#transfer-status", complaint)
	}
	b.run(`$("#code").value = "A".repeat(8000001); $("#read-code").click(); $("#code").value = ""`)
	b.see("#transfer-status", "limit of 8,000,000 characters")
}

// This is how version 2 stores a game. Every later release must open it.
func TestAVersionTwoCodeOpens(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("stats/#" + codeOf(`[["deal/5-diag/1","[2,1798200000000,[[0,\"CF\",0]],1,0,0,0,0,0,0,0,\"2026-12-25\"]"]]`))
	b.see("dialog", "Import 1 game?")
	b.press("Import")
	b.see("#transfer-status", "1 of them new")
	b.open("seed/?seed=1")
	b.awaitCard("b3", "2H")
}
