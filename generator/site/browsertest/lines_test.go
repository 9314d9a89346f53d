package browsertest

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"threebythree/generator/site"
	"threebythree/verify/lines"
)

func linePuzzle(date string) site.Puzzle {
	for _, puzzle := range puzzles {
		if puzzle.Date == date && puzzle.Game == "lines" {
			return puzzle
		}
	}
	panic("the test site has no line puzzle on " + date)
}

func cell(name string) string { return `[data-cell="` + name + `"]` }

// mark clicks a move of a line game, and waits for it to land.
func (b *tab) mark(move string) {
	b.t.Helper()
	name, mark, chosen := strings.Cut(move, "=")
	if chosen {
		b.click(`[data-pick="` + mark + `"]`)
	}
	b.click(cell(name))
	b.await(`$(%q).dataset.mark`, cell(name))
}

// solve plays the attacker's side of a stored solution.
func (b *tab) solve(puzzle site.Puzzle) {
	b.t.Helper()
	g, _ := lines.ParseGame(puzzle.Rules)
	start := len(strings.Fields(puzzle.Position))
	for i, move := range strings.Fields(puzzle.Solution) {
		if g.Mover(start+i) == g.Mover(start) {
			b.mark(move)
		} else {
			name, _, _ := strings.Cut(move, "=")
			b.await(`$(%q).dataset.mark`, cell(name))
		}
	}
	b.see("dialog h2", "You won")
}

func match(game, opponent, moves string) string {
	return "lines/play/?" + url.Values{"game": {game}, "opponent": {opponent}, "moves": {moves}}.Encode()
}

func TestSolveAWeekOfLinePuzzles(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for _, date := range []string{"2027-03-08", "2027-03-09", "2027-03-10", "2027-03-11", "2027-03-12", "2027-03-13", "2027-03-14"} {
		b.setClock(date + "T12:00:00Z")
		b.open("lines/")
		b.solve(linePuzzle(date))
	}
	b.seeFigure("Streak", "7")
	b.await(`$("dialog textarea").value.includes("/day/2027-03-14/lines/?beat=")`)
	b.open("archive/")
	b.see(".month a", "lines won unaided")
}

func TestAWrongMoveIsRefuted(t *testing.T) {
	t.Parallel()
	b, puzzle := newTab(t), linePuzzle(firstDay)
	g, _ := lines.ParseGame(puzzle.Rules)
	p, _ := g.Read(puzzle.Position)
	wrong := g.MoveName(p.Moves()[0])
	if strings.HasPrefix(puzzle.Solution, wrong+" ") {
		wrong = g.MoveName(p.Moves()[1])
	}
	b.open("day/" + firstDay + "/lines/")
	b.mark(wrong)
	b.see(".message", "✕")
	b.await(`$$("[data-cell][data-mark]").length === %d`, len(p.History())+2)
	b.reload()
	b.await(`$(".player").dataset.result === "lost"`)
	b.press("Try again")
	b.askForMove()
	b.await(`%q.startsWith($(".pointed").dataset.cell)`, puzzle.Solution)
	b.solve(puzzle)
	b.see("dialog", "try 2, 1 hint")
}

func TestALinePuzzleBySeedAndItsReplay(t *testing.T) {
	t.Parallel()
	b, puzzle := newTab(t), linePuzzle(firstDay)
	b.open("lines/?win_in=2&game=" + url.QueryEscape(puzzle.Rules) + "&seed=" + puzzle.Seed)
	b.solve(puzzle)
	b.pressUnderMore("Solution")
	b.click("[data-step=auto]")
	b.see(".message", "wins with the line")

	b.open("lines/?game=3x3-k9&seed=1")
	b.see(".notice", "no line of 9 fits")
}

func TestAnotherMoveThatWinsInTimeIsAccepted(t *testing.T) {
	t.Parallel()
	b, save := preview(t, publicDir+"/../content", buildDay)
	save("```exercise\ngame: tictactoe\nfrom: b2 b1 a1 c3\nwin_in: 2\n```")
	b.press("Try it")
	for _, key := range []string{"a2", "a3"} {
		b.mark(key)
		b.see(".message", "1 move left")
		b.askForMove()
		b.click(".pointed")
		b.see(".message", "Solved")
		b.press("Try again")
		b.await(`$$("[data-cell][data-mark]").length === 4`)
	}
}

func TestTheComputerAndTheAnalysis(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("tictactoe", "3", ""))
	b.mark("a1")
	b.await(`$(%q).dataset.mark === "o"`, cell("b2")) // any other reply loses
	b.press("Undo")
	b.await(`!$("[data-mark]")`)

	b.open(match("3x3+d2-k3", "friend", ""))
	b.press("Analysis")
	b.await(`$$("[data-value=wins]").map((node) => node.ariaLabel).join() === "b2, empty, wins within 4 moves"`)
}

func TestAWrappedLineIsDrawnAndPlayedByKeyboard(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("4x4-k3-cylinder", "friend", "d1 a3 a1 b3"))
	b.await(`$$(".ghost").length === 8 && $$(".ghost[data-mark]").length === 3`)
	b.run(`$('[data-cell="c2"]').focus()`)
	b.keys(kb.ArrowLeft + kb.ArrowDown)
	b.await(`document.activeElement.ariaLabel === "b1, empty"`)
	b.keys(kb.Enter)
	b.see(".message", "X wins with the line d1 a1 b1")
	b.await(`$$(".cell i").length === 3`)

	b.open(match("qubic", "friend", "a1.1 a2.1 b2.2 a3.1 c3.3 b1.1"))
	b.await(`$("[data-mark]")`)
	b.run(`$('[data-cell="d4.3"]').focus()`)
	b.keys(kb.PageDown + kb.Enter)
	b.await(`$(".across polyline").points.length === 4`)
}

func TestStonesOnAPhone(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("renju", "friend", "f8 a1 g8 a3 h9 a5 h10 a7"))
	b.await(`$(%q).ariaLabel.includes("a foul for Black: a double three")`, cell("h8"))
	b.tap(cell("h8"))
	b.see(".message", "Tap h8 again")
	b.tap(cell("h8"))
	b.see(".message", "h8 is a foul for Black: it makes a double three")
	b.tap(cell("k4"))
	b.see(".message", "Tap k4 again")
	b.tap(cell("k4"))
	b.await(`$(%q).dataset.mark === "x" && $("#sgf").value.endsWith(";B[kl])")`, cell("k4"))

	b.run(`$("#record").value = "(;GM[4]SZ[15];B[hh];W[ia])"`)
	b.press("Load these moves")
	b.await(`$("#record").value === "game: renju; moves: h8 i15"`)
	b.run(`$("#record").value = "h8h8"`)
	b.press("Load these moves")
	b.see("#paste-error", "Move 2: h8 is already taken")
}

func TestTheEndlessBoardPansAndZooms(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("endless-k5", "friend", "0:0 1000000:-5"))
	b.await(`$(%q)?.dataset.mark === "o"`, cell("1000000:-5"))
	corner := func() string { return b.get(`$("[data-cell]").dataset.cell`) }
	before := corner()
	b.do(chromedp.DragAndDropXY(250, 250, 100, 250, 6))
	if corner() == before || b.get(`$("#record").value`) != "game: endless-k5; moves: 0:0 1000000:-5" {
		t.Errorf("a drag left the corner at %s, and the moves as %s", corner(), b.get(`$("#record").value`))
	}
	b.click(`[aria-label="Zoom in"]`)
	b.await(`$$("[data-cell]").length === 81`)
	b.mark("1000001:-5")
}

func TestLineBoardsFitSmallScreens(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for _, size := range [][2]int64{{320, 568}, {568, 320}} {
		b.resize(size[0], size[1])
		for _, game := range []string{"4x4-k4-torus-wild", "gomoku19", "qubic", "3x3x3x3-k3"} {
			b.open(match(game, "friend", ""))
			b.await(`$(".cell")`)
			b.fitsWithoutScrolling(".layer, .board-tools, .toolbar > *, .message")
		}
	}
}

func TestPatiencePlayersDownloadNoLines(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.host.hasWorker.Store(true)
	requests := b.recordRequests()
	b.open("")
	b.awaitOfflineCopy("patience")
	if strings.Contains(requests(), "lines") {
		t.Errorf("the home page fetched:\n%s", requests())
	}
	b.await(`!(await Promise.all((await (await caches.open((await caches.keys()).find((name) => name.includes("pages")))).keys())
		.filter(({url}) => url.endsWith(".js")).map(async (request) => (await caches.match(request)).text()))).join().includes("lines-table")`)

	b.open("lines/")
	b.awaitOfflineCopy("lines")
	b.goOffline()
	b.setClock("2027-03-11T09:00:00Z")
	b.open("day/2027-03-11/lines/")
	b.solve(linePuzzle("2027-03-11"))
}

func TestTheComputerBlocksOnABigBoard(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open(match("gomoku", "2", "h8 g8 i8 a1 j8 a3"))
	b.mark("k8")
	b.await(`$(%q).dataset.mark === "o"`, cell("l8"))
}

// BenchmarkOpponent reports the computer's slowest answer, at its strongest, over six turns of each game.
func BenchmarkOpponent(bench *testing.B) {
	b := newTab(bench)
	for _, game := range []string{"5x5-k4", "gomoku", "renju", "qubic", "connect6", "endless-k5"} {
		b.open(match(game, "3", ""))
		slowest, err := evaluate[float64](b, `(async () => {
			const until = async (ready) => { while (!ready()) await new Promise((wake) => setTimeout(wake)); };
			const marks = () => $("#record").value;
			await until(() => $(".cell"));
			const times = [];
			while (times.length < 7 && $(".player").dataset.winner === "undecided") {
				const [free, before] = [$$("[data-cell]:not([data-mark], [data-value])"), marks()];
				const asked = performance.now();
				free[free.length >> 1].click();
				await until(() => marks() !== before && !$(".message").textContent.includes("thinking"));
				times.push(performance.now() - asked);
			}
			return Math.max(...times.slice(1));
		})()`)
		if err != nil {
			bench.Fatal(err)
		}
		bench.ReportMetric(slowest, game+"-slowest-ms")
	}
}
