package site

import "testing"

func TestDiagramsFromStones(t *testing.T) {
	f := newSite(t, "-- articles/a.md --\n"+
		fenced("position", "game: renju\nblack: f8 g8 h9 h10\nto_play: black\nfoul: h8")+
		fenced("exercise", "game: gomoku\nwhite: h8 i8 j8\nto_play: white\nwin_in: 2")+
		fenced("replay", "game: gomoku\nfrom: \"(;AB[hh][ii]PL[W])\"\nmoves: a1 a2"))
	f.build()
	holds(t, f.read("public/articles/a/index.html"), "Black: f8, g8, h9, h10. Marked: h8.",
		`data-setup="white: h8 i8 j8; to-play: white"`, `data-setup="black: h8 i7; to-play: white"`)
	for keys, want := range map[string]string{
		"black: h8\nwhite: z1":              `a.md:4: white: in the position that was set up, "z1" is off the board`,
		"black: h8 i8":                      "say who is to play",
		"to_play: red":                      `a.md:3: to_play: "red" is not a side`,
		"from: f8 a1 g8 a3 h9 a5 h10 a7 h8": "a.md:3: from: move 9: h8 is a foul",
	} {
		f.write("content/articles/a.md", fenced("position", "game: renju\n"+keys))
		f.refuses(want)
	}
}
