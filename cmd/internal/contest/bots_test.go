package contest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"threebythree/verify/patience"
	"threebythree/verify/patience/players"
)

// The test binary is also every bot, so that these tests need no other program.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "bot" {
		runBot(os.Args[2], os.Args[3:])
		return
	}
	m.Run()
}

type turn struct {
	Variant  string
	Grid     map[string]int
	Card     int
	Unseen   [10]uint8
	MayClear bool `json:"may_clear"`
	Moves    []string
}

// byOuts plays as the built-in player does, from the line alone. A club has its value as its number.
func (t turn) byOuts() string {
	view := patience.View{Card: patience.Card(t.Card), Unseen: t.Unseen, MayClear: t.MayClear}
	view.Variant, _ = patience.ParseVariant(t.Variant)
	for square := range view.Grid {
		view.Grid[square] = patience.Card(t.Grid[patience.Square(square).String()])
	}
	return players.New("outs")(view).String()
}

func runBot(kind string, args []string) {
	switch kind {
	case "child": // holds a connection to the test for as long as it lives
		conn, err := net.Dial("tcp", args[0])
		if err != nil {
			panic(err)
		}
		fmt.Fprintln(os.Stderr, "ready")
		_, _ = io.Copy(io.Discard, conn)
		return
	case "parent":
		child := exec.Command(os.Args[0], "bot", "child", args[0])
		child.Stdout = os.Stdout
		ready, _ := child.StderrPipe()
		if err := child.Start(); err != nil {
			panic(err)
		}
		_, _ = ready.Read(make([]byte, 1))
		kind = args[1]
	}
	dice, unflushed, games := rand.New(rand.NewPCG(1, 2)), bufio.NewWriter(os.Stdout), 0
	for in := json.NewDecoder(os.Stdin); ; {
		var t turn
		if in.Decode(&t) != nil {
			break
		}
		if t.Card > 0 && len(t.Moves) == 9 && sum(t.Unseen) == 50 {
			games++
		}
		switch move := t.byOuts(); kind {
		case "outs", "lingers":
			fmt.Println(move)
		case "windows":
			fmt.Printf("\ufeff\r\n \"%s\" \r\n", strings.ToUpper(move))
		case "dice":
			if dice.IntN(30) == 0 {
				move = t.Moves[dice.IntN(len(t.Moves))]
			}
			fmt.Println(move)
		case "crashes":
			os.Exit(3)
		case "tires":
			if games == 5 {
				os.Exit(3)
			}
			fmt.Println(move)
		case "unflushed":
			fmt.Fprintln(unflushed, move)
		case "closes":
			os.Stdout.Close()
		case "chatters":
			fmt.Println("thinking...\n" + move)
		case "adds":
			fmt.Println(move + "\ndone")
		case "floods":
			for {
				fmt.Print(strings.Repeat("a1", 100))
			}
		case "blanks":
			for {
				fmt.Println()
				time.Sleep(time.Millisecond)
			}
		case "repeats":
			fmt.Println("a1")
		case "slides":
			fmt.Println(t.Moves[len(t.Moves)-1])
		}
	}
	if kind == "lingers" {
		time.Sleep(time.Minute)
	}
}

func sum(counts [10]uint8) (cards int) {
	for _, count := range counts {
		cards += int(count)
	}
	return cards
}
