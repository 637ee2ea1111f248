package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
)

// Source returns goban source that draws the same stones, numbers, notes and marks as a
// board, in the initial style. It has the same prisoners, and the same side to play.
func Source(b *board.Board) string {
	s := sourceWriter{Board: b}
	beneath, moves, above := sortStones(b)
	s.begin(beneath, moves)
	s.stones(beneath)
	s.moves(moves)
	s.stones(above)
	s.marks()
	s.out.WriteString("\\end{goban}\n")
	if len(b.Notes) > 0 {
		s.out.WriteString("\n\\pgfgomovenotes\n")
	}
	return s.out.String()
}

// sortStones returns those that stand before the moves, the moves, and those that were put over a move.
func sortStones(b *board.Board) (beneath, moves, above []*board.Stone) {
	numbered := map[board.Point]bool{}
	for item := range board.Walk(b.Items) {
		switch stone, ok := item.(*board.Stone); {
		case !ok:
		case stone.Label != nil:
			moves, numbered[stone.At] = append(moves, stone), true
		case numbered[stone.At]:
			above = append(above, stone)
		default:
			beneath = append(slices.DeleteFunc(beneath, func(s *board.Stone) bool { return s.At == stone.At }), stone)
		}
	}
	return beneath, withNotes(moves, b.Notes), above
}

type sourceWriter struct {
	*board.Board
	out strings.Builder
}

// begin writes the options. A cropped board cannot work out captures, since it lacks the stones outside.
func (s *sourceWriter) begin(beneath, moves []*board.Stone) {
	options := []string{strconv.Itoa(s.Size.Columns)}
	if s.Size.Columns != s.Size.Rows {
		options[0] = s.Size.String()
	}
	if s.UseI {
		options = append(options, "use i")
	}
	earlier := s.Prisoners
	if s.Window != s.Size.Whole() {
		options = append(options, "partial = "+s.Window.Name(s.UseI))
	} else if rest, ok := s.prisonersBefore(beneath, moves); ok && s.Prisoners != [3]int{} {
		options, earlier = append(options, "captures = keep"), rest
	}
	if earlier != [3]int{} {
		options = append(options, fmt.Sprintf("prisoners = {black = %d, white = %d}", earlier[board.Black], earlier[board.White]))
	}
	fmt.Fprintf(&s.out, "\\begin{goban}[%s]\n", strings.Join(append(options, "notes"), ", "))
}

// prisonersBefore returns the board's prisoners less those that the moves take. It returns
// false if they take too many, as they may where a record has changed the position between them.
func (s *sourceWriter) prisonersBefore(beneath, moves []*board.Stone) ([3]int, bool) {
	position := rules.New(s.Size)
	for _, stone := range beneath {
		if !stone.Prisoner {
			position.Set(stone.At, stone.Player)
		}
	}
	for _, move := range moves {
		if !move.At.IsZero() && move.Player != board.Neutral {
			position.Play(board.Move{At: move.At, Player: move.Player})
		}
	}
	earlier := s.Prisoners
	for player, taken := range position.Prisoners {
		earlier[player] -= taken
	}
	return earlier, slices.Min(earlier[:]) >= 0
}

// command writes one command, with its list wrapped.
func (s *sourceWriter) command(head string, items []string) {
	const margin = 92
	line := "  " + head + "{"
	for i, item := range items {
		if i < len(items)-1 {
			item += ","
		}
		if len(line)+len(item) > margin && i > 0 {
			s.out.WriteString(line + "\n")
			line = "   "
		}
		if i > 0 {
			line += " "
		}
		line += item
	}
	s.out.WriteString(line + "}\n")
}

func (s *sourceWriter) stones(stones []*board.Stone) {
	for _, command := range []string{`\stones`, `\prisoners`} {
		for _, player := range []board.Player{board.Black, board.White, board.Neutral} {
			var points []board.Point
			for _, stone := range stones {
				if stone.Player == player && stone.Prisoner == (command == `\prisoners`) {
					points = append(points, stone.At)
				}
			}
			if len(points) > 0 {
				s.command(command+"["+player.String()[:1]+"]", Compress(points, s.UseI))
			}
		}
	}
}

// withNotes puts the noted moves back among the drawn ones, each after the stone it refers to.
func withNotes(drawn []*board.Stone, notes []board.Note) []*board.Stone {
	var moves []*board.Stone
	for _, next := range drawn {
		for len(notes) > 0 && notes[0].Move.Number < next.Number &&
			(notes[0].At == nil || notes[0].At.Label == nil || slices.Contains(moves, notes[0].At)) {
			moves, notes = append(moves, &notes[0].Move), notes[1:]
		}
		moves = append(moves, next)
	}
	for i := range notes {
		moves = append(moves, &notes[i].Move)
	}
	return moves
}

func (s *sourceWriter) moves(moves []*board.Stone) {
	number, turn := 1, board.Black
	for len(moves) > 0 {
		head := `\moves`
		if first := moves[0]; first.Number != number || first.Player != turn {
			number, turn = first.Number, first.Player
			head += fmt.Sprintf("[%s, from = %d]", turn.String()[:1], number)
		}
		var names []string
		for ; len(moves) > 0 && moves[0].Number == number && moves[0].Player == turn; moves = moves[1:] {
			name := "pass"
			if !moves[0].At.IsZero() {
				name = moves[0].At.Name(s.UseI)
			}
			names, number, turn = append(names, name), number+1, turn.Opponent()
		}
		s.command(head, names)
	}
	if next := s.Next; next.Player != board.Neutral && (next.Player != turn || number == 1 && next.Number != 1) {
		fmt.Fprintf(&s.out, "  \\moves[%s, from = %d]{} %% %s to play\n", next.Player.String()[:1], next.Number, next.Player)
	}
}

func (s *sourceWriter) marks() {
	var options string
	var names []string
	flush := func() {
		if len(names) > 0 {
			s.command(`\marks[`+options+"]", names)
		}
		names = nil
	}
	for item := range board.Walk(s.Items) {
		switch item := item.(type) {
		case *board.Mark:
			own := string(item.Style.Shape)
			switch item.Style.Shape {
			case board.Custom, board.Sequence:
				own = "custom = {" + item.Text + "}"
			case board.TerritoryCircle:
				own = "b, " + own
			case board.TerritorySquare:
				own = "w, " + own
			default:
			}
			if item.Aside {
				own += ", aside"
			}
			if own != options {
				flush()
			}
			options, names = own, append(names, item.At.Name(s.UseI))
		case *board.Arrow:
			flush()
			command := `\arrow`
			if item.Style.Tip == "" {
				command = `\line`
			}
			s.command(command+"{"+item.From.Name(s.UseI)+"}", []string{item.To.Name(s.UseI)})
		}
	}
	flush()
}
