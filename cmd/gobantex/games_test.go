package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/tikz"
)

// gnuGo talks the Go Text Protocol.
type gnuGo struct {
	t        testing.TB
	commands io.Writer
	answers  *bufio.Reader
}

func startGNUGo(t testing.TB, options ...string) gnuGo {
	command := newProject(t).command("gnugo", append(options, "--mode", "gtp")...)
	commands, err := command.StdinPipe()
	must(t, err)
	answers, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	t.Cleanup(func() { _, _ = commands.Close(), command.Wait() })
	return gnuGo{t, commands, bufio.NewReader(answers)}
}

func (g gnuGo) ask(command string) (answer string, ok bool) {
	_, err := io.WriteString(g.commands, command+"\n")
	for line := ""; line != "\n" && err == nil; answer += line {
		line, err = g.answers.ReadString('\n')
	}
	must(g.t, err)
	return strings.TrimSpace(answer[1:]), answer[0] == '='
}

func (g gnuGo) position() string {
	text := ""
	for _, colour := range []string{"black", "white"} {
		stones, _ := g.ask("list_stones " + colour)
		taken, _ := g.ask("captures " + colour)
		text += fmt.Sprintln(slices.Sorted(strings.FieldsSeq(stones)), taken)
	}
	return text
}

func positionOf(b *board.Board) string {
	text := ""
	for _, player := range []board.Player{board.Black, board.White} {
		var stones []string
		for _, s := range b.TopStones() {
			if s.Player == player {
				stones = append(stones, s.At.Name(false))
			}
		}
		text += fmt.Sprintln(slices.Sorted(slices.Values(stones)), b.Prisoners[player])
	}
	return text
}

func expanded(source string) *expand.Result {
	return expand.Document("a.tex", []byte(source), expand.Options{Files: safefile.Disk{}, History: true})
}

func cleanly(t testing.TB, source string) []*board.Board {
	t.Helper()
	result := expanded(source)
	for _, d := range result.Diagnostics {
		t.Fatal(d.Format(false))
	}
	return result.Boards
}

func TestRandomGamesAgreeWithGNUGo(t *testing.T) {
	t.Parallel()
	referee, random := startGNUGo(t), rand.New(rand.NewPCG(19, 19))
	for game := range 60 {
		size := []int{5, 9, 13, 19}[game%4]
		referee.ask(fmt.Sprint("boardsize ", size))
		referee.ask("clear_board")
		var moves []string
		for range min(2*size*size, 450) {
			move := "pass"
			for try := 0; try < 20 && move == "pass"; try++ {
				point := board.Point{Column: 1 + random.IntN(size), Row: 1 + random.IntN(size)}.Name(false)
				if legal, _ := referee.ask(fmt.Sprint("is_legal ", "bw"[len(moves)%2:][:1], " ", point)); legal == "1" {
					move = point
				}
			}
			referee.ask(fmt.Sprint("play ", "bw"[len(moves)%2:][:1], " ", move))
			moves = append(moves, move)
		}
		source := fmt.Sprintf(`\begin{goban}[%d, captures]\moves{%s}\end{goban}`, size, strings.Join(moves, ", "))
		if got, want := positionOf(cleanly(t, source)[0]), referee.position(); got != want {
			t.Errorf("%s\ngot %swant %s", source, got, want)
		}
	}
}

func TestRealGamesAgreeWithGNUGo(t *testing.T) {
	t.Parallel()
	games, referee := shared(t, "sgf/games/*/*.sgf"), startGNUGo(t)
	for _, name := range games {
		referee.ask("clear_board")
		if _, ok := referee.ask("loadsgf " + name); !ok {
			t.Fatal("GNU Go cannot load " + name)
		}
		if got, want := positionOf(cleanly(t, `\begin{goban}[19, captures]\sgf{`+name+`}\end{goban}`)[0]), referee.position(); got != want {
			t.Errorf("%s\ngot %swant %s", name, got, want)
		}
	}
}

func TestEveryMoveOfARealGameAppearsOnce(t *testing.T) {
	for _, name := range sample(shared(t, "sgf/games/*/*.sgf")) {
		var numbers, want []int
		moves := 0
		for _, b := range cleanly(t, `\sgfdiagrams{`+name+`}`) {
			for _, s := range b.TopStones() {
				if s.Label != nil {
					numbers = append(numbers, s.Number)
				}
			}
			for _, n := range b.Notes {
				numbers = append(numbers, n.Move.Number)
			}
			for _, e := range b.History {
				if !e.Setup {
					moves++
				}
				for !e.Setup && !e.IsPass() && len(want) < moves {
					want = append(want, len(want)+1)
				}
			}
		}
		slices.Sort(numbers)
		if !slices.Equal(numbers, want) || moves == 0 {
			t.Errorf("%s shows %v of %d moves", name, numbers, moves)
		}
	}
}

// TestVariedRecords checks what the description of each file says about it.
func TestVariedRecords(t *testing.T) {
	expected := map[string]struct{ text, codes string }{
		"nihonkiin-sjis-no-ca.sgf": {text: "申眞ソ", codes: "sgf-charset the record does not state"},

		"sjis-ca-after-text.sgf": {text: "井山 裕太"}, "gb2312.sgf": {text: "柯洁"}, "euc-kr.sgf": {text: "이세돌"},
		"utf16le-bom.sgf": {text: "Go Seigen"}, "utf8-bom.sgf": {text: "Go Seigen"}, "sabaki-utf8-names.sgf": {text: "播放機"},
		"sabaki-backslash-label.sgf": {text: `\textbackslash{}`}, "cgoban-messy-tree.sgf": {text: `\%`},
		"cwi-illegal-ko-forfeit.sgf":   {text: "by forfeit", codes: "illegal-move move 171"},
		"cwi-move-on-occupied.sgf":     {codes: "occupied-point move 153occupied-point move 154"},
		"cwi-occupied-and-suicide.sgf": {codes: "occupied-point move 236illegal-move move 244"},
	}
	referee := startGNUGo(t)
	for _, name := range shared(t, "sgf/varied/*.sgf") {
		want := expected[filepath.Base(name)]
		result := expanded(`\pgfgodefinesgf{g}{` + name + `}\begin{goban}[sgf size = g, captures]\sgf{g}\end{goban}\sgfinfo{g}{PB}\sgfinfo{g}{PW}\sgfinfo{g}{GN}` +
			`\sgfdiagrams[comments = {true, root}, variations = {all, depth = 9}]{g}\sgfproblem{g}`)
		codes := ""
		for _, d := range result.Diagnostics {
			move, _, _ := strings.Cut(d.Message, ",")
			codes += string(d.Code) + " " + move
		}
		pieces, _ := tikz.Write(result.Main, tikz.Options{})
		if !strings.HasPrefix(codes, want.codes) || want.codes == "" && codes != "" || !strings.Contains(standIn.ReplaceAllString(strings.Join(pieces, ""), "$1"), want.text) || grammar.HasErrors(result.Diagnostics) {
			t.Errorf("%s has the diagnostics %q, want %q, or lacks %q", name, codes, want.codes, want.text)
			continue
		}
		data, err := os.ReadFile(name)
		must(t, err)
		final := result.Boards[0]
		// GNU Go reads only square boards, plain bytes and legal moves.
		if final.Size.Rows == final.Size.Columns && codes == "" && strings.Contains(string(data), "(;") {
			referee.ask("clear_board")
			if answer, ok := referee.ask("loadsgf " + name); !ok {
				t.Errorf("GNU Go cannot load %s: %s", name, answer)
			} else if positionOf(final) != referee.position() {
				t.Errorf("%s\ngot %swant %s", name, positionOf(final), referee.position())
			}
		}
	}
}

func TestLargeCollectionsAreSearchedInOrder(t *testing.T) {
	p := newProject(t)
	filler := "(;C[" + strings.Repeat("(;) ", 200) + "];B[aa])\n"
	p.write("all.sgf", strings.Repeat(filler, 1500)+"(;B[])\n"+strings.Repeat(filler, 1500)+"(;B[zz])\n")
	output := p.run("gobantex", "find", "--format", "json", "pass", "all.sgf")
	p.expect(output, `"game":1501,`, `"game":3002,`, "all.sgf:3002:3: warning")
}

// standIn finds some characters of a record, with what TeX prints if it lacks them.
var standIn = regexp.MustCompile(`\\gobanChar\{([^}]*)\}\{[^}]*\}`)
