//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"gobantex/expand"
	"gobantex/expand/board"
)

// This file makes the benchmarks' documents, from a fixed seed.

const movesPerFigure, figuresPerGame = 46, 5

// randomGames returns records in which no point is played twice.
func randomGames(n int) []string {
	random := rand.New(rand.NewPCG(1, 19))
	games := make([]string, n)
	for g := range games {
		games[g] = "(;SZ[19]"
		for i, point := range random.Perm(361)[:movesPerFigure*figuresPerGame] {
			games[g] += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+point%19, 'a'+point/19)
		}
		games[g] += ")"
	}
	return games
}

func figuresOf(games []string) []*board.Board {
	var figures []*board.Board
	for _, game := range games {
		for i := range figuresPerGame {
			figure, _ := expand.Record("game", []byte(game), expand.RecordOptions{First: i*movesPerFigure + 1, Last: (i + 1) * movesPerFigure})
			figures = append(figures, figure)
		}
	}
	return figures
}

func book(preamble string, figures []*board.Board, draw func(*board.Board) string) string {
	var body strings.Builder
	for _, f := range figures {
		body.WriteString("\\begin{center}\n" + draw(f) + "\n\\end{center}\n")
	}
	return document(preamble, body.String())
}

// asGoban lists every point, as an author or an exporter would.
func asGoban(options string) func(*board.Board) string {
	return func(b *board.Board) string {
		var lists [3][]string // the moves, then Black's stones and White's
		head := ""
		for _, s := range b.TopStones() {
			if s.Label != nil && head == "" {
				head = fmt.Sprintf("%s, from = %d", s.Player, s.Number)
			}
			if s.Label != nil {
				s.Player = board.Neutral
			}
			lists[s.Player] = append(lists[s.Player], s.At.Name(false))
		}
		return fmt.Sprintf("\\begin{goban}[%s]\n\\stones[b]{%s}\n\\stones[w]{%s}\n\\moves[%s]{%s}\n\\end{goban}",
			options, strings.Join(lists[board.Black], ", "), strings.Join(lists[board.White], ", "), head, strings.Join(lists[0], ", "))
	}
}

// asRule is the floor: a rule as large as the board.
func asRule(b *board.Board) string {
	side := func(low, high int) float64 { return 12.5*float64(high-low) + 17.25 }
	return fmt.Sprintf(`\rule{%gpt}{%gpt}`, side(b.Window.Min.Column, b.Window.Max.Column), side(b.Window.Min.Row, b.Window.Max.Row))
}

func asPSGo(b *board.Board) string {
	text := `\begin{psgoboard*}[19]`
	for _, s := range b.TopStones() {
		label := ""
		if s.Label != nil {
			label = fmt.Sprintf(`[\marklb{%d}]`, s.Number)
		}
		text += fmt.Sprintf("\n\\stone%s{%s}{%s}{%d}", label, s.Player, strings.ToLower(board.ColumnName(s.At.Column, false)), s.At.Row)
	}
	return text + `\end{psgoboard*}`
}

// cornerProblems have 10 to 20 stones, three of them numbered, in any corner.
func cornerProblems(n int) []*board.Board {
	random := rand.New(rand.NewPCG(2, 19))
	var source strings.Builder
	for range n {
		columns, rows, right, top := 4+random.IntN(6), 3+random.IntN(5), random.IntN(2), random.IntN(2)
		var names []string
		for _, i := range random.Perm(columns * rows)[:min(columns*rows, 10+random.IntN(11))] {
			x, y := i%columns, i/columns
			names = append(names, board.Point{Column: 1 + x + right*(18-2*x), Row: 1 + y + top*(18-2*y)}.Name(false))
		}
		fmt.Fprintf(&source, `\begin{goban}[19, partial = auto]\stones[b]{%s}\stones[w]{%s}\moves{%s}\end{goban}`,
			strings.Join(names[3:len(names)/2+2], ","), strings.Join(names[len(names)/2+2:], ","), strings.Join(names[:3], ","))
	}
	return expanded(source.String()).Boards
}

func prose(megabytes int) string {
	const paragraph = `The shape in the corner is \emph{settled}, and Black turns to the side; see Diagram~\ref{side} and the note on $n^2$.
White would rather have kept the threat in reserve, but the move is sente all the same, so nothing is lost. % Check this.

`
	return document("", strings.Repeat(paragraph, megabytes*1e6/len(paragraph)))
}

// problemRecords makes a collection of some boards. Their three moves are the answer, and the last two a failure.
func problemRecords(problems []*board.Board) string {
	var records strings.Builder
	for _, b := range problems {
		records.WriteString("(;SZ[19]")
		var moves [4]string
		for _, s := range b.TopStones() {
			point := fmt.Sprintf("[%c%c]", 'a'+s.At.Column-1, 'a'+19-s.At.Row)
			if s.Label == nil {
				records.WriteString(";A" + strings.ToUpper(s.Player.String()[:1]) + point)
			} else {
				moves[s.Number] = point
			}
		}
		fmt.Fprintf(&records, "(;B%s;W%s;B%sC[Correct])(;B%[3]s;W%[2]sC[White lives.]))\n", moves[1], moves[2], moves[3])
	}
	return records.String()
}

// withRules puts a rule of the same size in place of each board of the fast form.
func withRules(text string) string {
	// closing returns the length of the group that a text starts with.
	closing := func(text string) int {
		depth := 0
		return 1 + strings.IndexFunc(text, func(r rune) bool {
			depth += strings.Count(string(r), "{") - strings.Count(string(r), "}")
			return depth == 0
		})
	}
	const start = `\gbxBoard{\gbxFrame`
	pieces := strings.Split(strings.ReplaceAll(text, "%\n", ""), start)
	for i, piece := range pieces[1:] {
		var lengths []string
		for rest := piece; len(lengths) < 4; rest = rest[closing(rest):] {
			lengths = append(lengths, rest[:closing(rest)])
		}
		pieces[i+1] = `\rule` + lengths[2] + lengths[3] + "%\n" + piece[closing("{"+piece)-1:]
	}
	return strings.Join(pieces, "")
}
