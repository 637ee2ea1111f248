package book

import (
	"fmt"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/host"
)

// This file has TeX check what a command assumes about an earlier board: that TeX has set
// that board last, and in a version that gives the command the same answer.

// A Role is how a command finds a board, in words for a message.
type Role string

// The roles that need no name.
const (
	Last          Role = "the last board"
	LastCapturing Role = "the last board with captures"
)

// Named is the role of the last board with a name.
func Named(name string) Role { return Role("the board named " + name) }

// A register numbers all boards, those of trials too, since TeX may set any of them.
type register struct {
	boards []registered
	// asked has the roles that some command relies on, and tests counts those commands.
	asked map[Role]bool
	tests int
}

type registered struct {
	board    *board.Board
	name     string
	captures bool
}

// enter gives a board its number, and makes each version tell TeX when it is taken.
func (r *register) enter(f *Finished) {
	r.boards = append(r.boards, registered{f.Board, f.Name, f.Builder.CountsPrisoners()})
	f.number = len(r.boards)
	for _, v := range f.versions {
		v.board.Traces = append(v.board.Traces, check.Fact{Kind: check.Version, Name: strconv.Itoa(f.number), Value: v.flags})
	}
}

// settleRoles makes each board tell TeX of those of its roles that some command relies on.
func (b *Book) settleRoles() {
	if len(b.register.asked) == 0 || b.KeepsBuilders { // those boards are shared, and not for TeX
		return
	}
	for i, entry := range b.register.boards {
		roles := []Role{Last}
		if entry.captures {
			roles = append(roles, LastCapturing)
		}
		if entry.name != "" {
			roles = append(roles, Named(entry.name))
		}
		for _, role := range roles {
			if b.register.asked[role] {
				entry.board.Traces = append(entry.board.Traces, roleFact(check.Board, role, i+1, entry.board))
			}
		}
	}
}

func roleFact(kind check.Kind, role Role, number int, b *board.Board) check.Fact {
	at := b.Begin
	for at.Use != nil && at.Use.At.Source != nil {
		at = at.Use.At
	}
	return check.Fact{Kind: kind, Name: string(role), Value: strconv.Itoa(number), Line: at.Position().Line}
}

// An Answer is what a command takes from a board, as text that can be compared.
type Answer func(*diagram.Builder, *board.Board) string

// RelyOn has TeX check the board that a command found in some role.
func (b *Book) RelyOn(c *host.Call, f *Finished, role Role, answer Answer) {
	if f.excluded {
		return
	}
	if f == b.captioned { // a caption stands with its board
		RelyOnVersion(c, f, answer)
		return
	}
	b.register.asked[role] = true
	identity := roleFact(check.IsBoard, role, f.number, f.Board)
	if !c.GivesText() {
		b.register.tests++
		identity.Other = strconv.Itoa(b.register.tests)
	}
	c.Assume(identity)
	c.Assume(f.otherAnswers(answer)...)
}

// RelyOnVersion is RelyOn for a command that depends on the board, whatever its role.
func RelyOnVersion(c *host.Call, f *Finished, answer Answer) { c.Assume(f.otherAnswers(answer)...) }

// otherAnswers rules out each version that would give another answer than gobantex's own.
func (f *Finished) otherAnswers(answer Answer) []check.Fact {
	if len(f.versions) == 0 {
		return nil
	}
	var facts []check.Fact
	own := answer(f.Builder, f.Board)
	for _, v := range f.versions {
		if v.builder != f.Builder && answer(v.builder, v.board) != own {
			facts = append(facts, check.Fact{Kind: check.NotVersion, Name: strconv.Itoa(f.number), Other: v.flags, Value: f.flags})
		}
	}
	return facts
}

// Contents describes what a picture shows, for an Answer.
func Contents(b *board.Board) string {
	var text strings.Builder
	fmt.Fprint(&text, b.Size, b.Window, b.Prisoners)
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Stone:
			fmt.Fprint(&text, item.At, item.Player, item.Number, item.Prisoner)
		case *board.Mark:
			fmt.Fprint(&text, item.At, item.Style.Shape, item.Text)
		case *board.Arrow:
			fmt.Fprint(&text, item.From, item.To)
		case *board.Region:
			fmt.Fprint(&text, item.Player, item.Points, item.Contours)
		}
	}
	return text.String()
}
