package page

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file writes parts as plain text, for an editor or a Go program.

// unknownNumber is what LaTeX prints for a label that it does not know.
const unknownNumber = "??"

// PlainText returns what some parts say, on one line, where some counts hold.
func (n *Numbering) PlainText(parts Parts, here Counts) string {
	return strings.Join(n.PlainLines(parts, here), " ")
}

// lineEnd stands for the end of a paragraph or a line, while a text is collected. No document has this character.
const lineEnd = "\x00"

// PlainLines is PlainText with a string for each paragraph, and for each line that a record's comment ends.
func (n *Numbering) PlainLines(parts Parts, here Counts) []string {
	text := n.NewPrinter(here)
	text.Paragraph = lineEnd
	for part := range Walk(parts) {
		text.Print(part)
	}
	var lines []string
	for line := range strings.SplitSeq(text.String(), lineEnd) {
		line = strings.TrimSpace(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// A Printer collects what parts say.
type Printer struct {
	tex.PlainText
	Numbering *Numbering
	// Here are the counts that hold at the next part.
	Here Counts
	// Command, if set, is offered each command first. It reads the arguments, and reports whether it has printed the command.
	Command func(name string, arguments *tex.Scanner) bool
}

// NewPrinter returns one that starts where some counts hold.
func (n *Numbering) NewPrinter(here Counts) *Printer {
	p := &Printer{Numbering: n, Here: here}
	p.Resolve = func(name string, arguments *tex.Scanner) (string, bool) {
		switch {
		case p.Command != nil && p.Command(name, arguments):
			return "", true
		case name == "par" || name == "endgraf" || name == "item":
			return p.Paragraph, true
		}
		return n.resolveCommand(name, arguments, p.Here)
	}
	return p
}

// Print adds what a part says itself, without the parts that it holds.
func (p *Printer) Print(part Part) {
	switch part := part.(type) {
	case Written:
		p.AddTeX(grammar.Text(part).String())
	case TeX:
		p.AddTeX(string(part))
	case Words:
		p.AddTeX(string(part))
	case Verdict:
		p.AddTeX(" " + string(part.Words))
	case Text:
		p.AddText(grammar.Readable(part.AsRead()))
	case Gap:
		p.AddText(" ")
	case Break:
		p.AddText(p.Paragraph)
	case Stars:
		p.AddText(strings.Repeat("★", int(part)))
	case Picture:
		p.AddText(signOf(part.Board))
	case Reference:
		p.AddText(p.Numbering.spell(part, p.Here))
	}
}

// AsRead returns the text with its dashes.
func (t Text) AsRead() string {
	if t.HasDashes {
		return strings.ReplaceAll(t.Plain, " -- ", " – ")
	}
	return t.Plain
}

func (n *Numbering) spell(r Reference, here Counts) string {
	number, ok := n.Resolve(r, here)
	if !ok {
		return unknownNumber
	}
	return tex.Plain(string(number))
}

// resolveCommand gives the text of \ref{label} and of \thegofigure, as the author may write them.
func (n *Numbering) resolveCommand(name string, arguments *tex.Scanner, here Counts) (string, bool) {
	if kind, isOurs := strings.CutPrefix(name, "thego"); isOurs && slices.Contains(Kinds(), Kind(kind)) {
		return n.spell(Reference{Kind: Kind(kind)}, here), true
	}
	if !IsCitation(name) && name != "pageref" {
		return "", false
	}
	arguments.Accept("*")
	labels, _ := arguments.Group()
	cited := n.Cite(name, labels.String())
	if cited == nil || name == "pageref" {
		return unknownNumber, true
	}
	return new(Numbering).PlainText(cited, here), true // it knows no label, so a name that cites itself ends
}

// SignOf stands for a stone in plain text.
func SignOf(p board.Player) string {
	return [...]string{board.Neutral: "◍", board.Black: "●", board.White: "○"}[p]
}

// signOf stands for a picture in running text.
func signOf(b *board.Board) string {
	stones := b.TopStones()
	if len(stones) != 1 {
		return "▦"
	}
	stone := stones[0]
	if stone.Label == nil {
		return SignOf(stone.Player)
	}
	return SignOf(stone.Player) + stone.Numeral()
}
