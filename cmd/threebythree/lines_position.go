package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/htmlindex"

	"threebythree/generator/charset"
	"threebythree/verify/lines"
)

const positionHelp = `A record is a move list, SGF, PSQ, a PlayOK game or RIF's XML. One that names its
board or rule needs no GAME. A position may also be given as stones, with --black,
--white and --to-play; any moves are then played from there.`

func addMovesFlags(cmd *cobra.Command) {
	cmd.Long += "\n\n" + positionHelp
	cmd.Flags().String("moves", "", "the `MOVES` played so far, as a list or a record")
	cmd.Flags().String("moves-file", "", "read the moves from `FILE` (- is standard input)")
	cmd.Flags().String("black", "", "set up black stones, or crosses, on these `CELLS`")
	cmd.Flags().String("white", "", "set up white stones, or noughts, on these `CELLS`")
	cmd.Flags().String("to-play", "",
		"the `SIDE` that moves first from the stones: black or white (default by their counts)")
	for _, name := range []string{"moves", "black", "white"} {
		completeFlag(cmd, name, nil)
	}
	completeFlag(cmd, "to-play", []string{"black", "white"})
}

func anyChanged(cmd *cobra.Command, flags ...string) bool {
	return slices.ContainsFunc(flags, cmd.Flags().Changed)
}

// gameArgument wants a game, unless a record may name one.
func gameArgument(cmd *cobra.Command, args []string) error {
	if len(args) == 0 && anyChanged(cmd, "moves", "moves-file") {
		return nil
	}
	return oneArgument(wantGame)(cmd, args)
}

// readPosition reads the game, the stones and the moves of a command that was set up with addMovesFlags.
func readPosition(cmd *cobra.Command, args []string) (*lines.Position, error) {
	var chosen *lines.Game
	if len(args) > 0 {
		var err error
		if chosen, err = lines.ParseGame(args[0]); err == nil {
			chosen, err = withStones(cmd, chosen)
		}
		if err != nil {
			return nil, err
		}
	}
	read := func(record string) (*lines.Position, error) { return readRecord(cmd, chosen, record) }
	if !cmd.Flags().Changed("moves-file") {
		record, err := decodeRecord(cmd.Flag("moves").Value.String())
		if err != nil {
			return nil, fmt.Errorf("--moves: %w", err)
		}
		return read(record)
	}
	if cmd.Flags().Changed("moves") {
		return nil, usageError(cmd, "give either --moves or --moves-file, not both")
	}
	return parseFile(cmd, cmd.Flag("moves-file").Value.String(), lines.MaxTextBytes, decodeRecord, read)
}

// withStones returns the game as it starts from the stones in the flags.
func withStones(cmd *cobra.Command, g *lines.Game) (*lines.Game, error) {
	flag := func(name string) string { return cmd.Flag(name).Value.String() }
	p, err := g.ReadStones(flag("black"), flag("white"), flag("to-play"))
	if err != nil {
		return nil, err
	}
	return p.Game(), nil
}

// readRecord plays a record in g or, if that is nil, in the game that it names.
func readRecord(cmd *cobra.Command, g *lines.Game, record string) (p *lines.Position, err error) {
	if g == nil {
		if g, err = lines.RecordGame(record); g != nil {
			g, err = withStones(cmd, g)
		} else if err == nil {
			err = usageError(cmd, "the record names no board or rule, so "+cmd.Name()+" needs "+wantGame)
		}
		if err != nil {
			return nil, err
		}
	}
	if p, err = g.Read(record); err != nil {
		return nil, err
	}
	if p.Game() != g && anyChanged(cmd, "black", "white", "to-play") {
		return nil, errors.New(
			"the record sets its own stones or side to play, so leave out --black, --white and --to-play")
	}
	return p, nil
}

var sgfCharset = regexp.MustCompile(`CA\s*\[\s*([\w-]+)\s*\]`)

// decodeRecord heeds the encoding that SGF names, since in some a character's second
// byte may be \ or ]. A file that an editor saved as UTF-8 still names its old one.
func decodeRecord(raw string) (string, error) {
	if named := sgfCharset.FindStringSubmatch(raw); named != nil && !utf8.ValidString(raw) {
		if encoding, err := htmlindex.Get(named[1]); err == nil {
			raw, _ = encoding.NewDecoder().String(raw) // which replaces what it cannot read
		}
	}
	return charset.Decode(raw)
}
