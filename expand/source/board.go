package source

import (
	"fmt"
	"slices"
	"strconv"

	"gobantex/expand/board"
	"gobantex/expand/internal/rules"
)

// Board returns the source of a finished board, and after it the command that prints its notes.
func Board(b *board.Board) string {
	text := Of(b).String()
	if len(b.Notes) > 0 {
		text += "\n" + `\pgfgomovenotes` + "\n"
	}
	return text
}

// Of returns a goban that draws the same stones, numbers, notes and marks as a board, in
// the initial style. It has the same prisoners, and the same side to play.
func Of(b *board.Board) Goban {
	beneath, moves, above := b.InOrderOfPlay()
	return Goban{
		Options:  optionsOf(b, beneath, moves),
		Commands: slices.Concat(stoneCommands(b, beneath), moveCommands(b, moves), stoneCommands(b, above), markCommands(b)),
	}
}

// optionsOf returns those of the goban. A cropped board cannot work out captures, since it lacks the stones outside.
func optionsOf(b *board.Board, beneath, moves []*board.Stone) []string {
	options := []string{Size(b.Size)}
	if b.UseI {
		options = append(options, "use i")
	}
	earlier := b.Prisoners
	rest, canReplay := prisonersBefore(b, beneath, moves)
	switch {
	case b.Window != b.Size.Whole():
		options = append(options, "partial = "+b.Window.Name(b.UseI))
	case canReplay && b.Prisoners != [3]int{}:
		options = append(options, "captures = keep")
		earlier = rest
	}
	if earlier != [3]int{} {
		options = append(options, Prisoners(earlier))
	}
	return append(options, "notes")
}

// prisonersBefore returns the board's prisoners less those that the moves take. It returns
// false if they take too many, as they may where a record has changed the position between them.
func prisonersBefore(b *board.Board, beneath, moves []*board.Stone) ([3]int, bool) {
	position := rules.New(b.Size)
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
	earlier := b.Prisoners
	for player, taken := range position.Prisoners {
		earlier[player] -= taken
	}
	return earlier, slices.Min(earlier[:]) >= 0
}

// Size is the option for one, such as 19 or 9x13.
func Size(size board.Size) string {
	if size.Columns == size.Rows {
		return strconv.Itoa(size.Columns)
	}
	return size.String()
}

// Initial is the option for a player, such as b.
func Initial(player board.Player) string { return player.String()[:1] }

func stoneCommands(b *board.Board, stones []*board.Stone) []Command {
	var commands []Command
	for _, name := range []string{"stones", "prisoners"} {
		for _, player := range []board.Player{board.Black, board.White, board.Neutral} {
			var points []board.Point
			for _, stone := range stones {
				if stone.Player == player && stone.Prisoner == (name == "prisoners") {
					points = append(points, stone.At)
				}
			}
			if len(points) > 0 {
				items := Compress(points, b.UseI)
				commands = append(commands, Command{Name: name, Options: []string{Initial(player)}, Items: items})
			}
		}
	}
	return commands
}

// movesFrom returns a \moves that sets the count, and has no move yet.
func movesFrom(turn board.Turn) Command {
	return Command{Name: "moves", Options: []string{Initial(turn.Player), fmt.Sprint("from = ", turn.Number)}}
}

// moveCommands starts another wherever the numbers or the colours do not simply go on.
func moveCommands(b *board.Board, moves []*board.Stone) []Command {
	var commands []Command
	next := board.Turn{Number: 1, Player: board.Black}
	for _, move := range moves {
		own := board.Turn{Number: move.Number, Player: move.Player}
		switch {
		case own != next:
			commands = append(commands, movesFrom(own))
		case commands == nil:
			commands = append(commands, Command{Name: "moves"})
		}
		name := "pass"
		if !move.At.IsZero() {
			name = move.At.Name(b.UseI)
		}
		last := &commands[len(commands)-1]
		last.Items = append(last.Items, name)
		next = board.Turn{Number: own.Number + 1, Player: own.Player.Opponent()}
	}
	lacksCount := next.Number == 1 && b.Next.Number != 1
	if b.Next.Player != board.Neutral && (b.Next.Player != next.Player || lacksCount) {
		turn := movesFrom(b.Next)
		turn.Comment = b.Next.Player.String() + " to play"
		commands = append(commands, turn)
	}
	return commands
}

// markCommands joins the marks that follow one another with the same options.
func markCommands(b *board.Board) []Command {
	var commands []Command
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			options := optionsOfMark(item)
			if len(commands) == 0 || !slices.Equal(commands[len(commands)-1].Options, options) {
				commands = append(commands, Command{Name: "marks", Options: options})
			}
			last := &commands[len(commands)-1]
			last.Items = append(last.Items, item.At.Name(b.UseI))
		case *board.Arrow:
			arrow := Command{Name: "arrow", From: item.From.Name(b.UseI), Items: []string{item.To.Name(b.UseI)}}
			if item.Style.Tip == "" {
				arrow.Name = "line"
			}
			commands = append(commands, arrow)
		}
	}
	return commands
}

func optionsOfMark(m *board.Mark) []string {
	var options []string
	switch shape := m.Style.Shape; shape {
	case board.Custom, board.Sequence:
		options = []string{"custom = {" + m.Text + "}"}
	case board.TerritoryCircle:
		options = []string{"b", string(shape)}
	case board.TerritorySquare:
		options = []string{"w", string(shape)}
	default:
		options = []string{string(shape)}
	}
	if m.Aside {
		options = append(options, "aside")
	}
	return options
}
