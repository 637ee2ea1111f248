package page

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file writes captions as plain text, for an editor.

// Captions returns those of a document's figures, each on one line, by their boards.
func Captions(main *File) map[*board.Board]string {
	numbering := NumberFigures(main)
	captions := map[*board.Board]string{}
	for _, f := range numbering.figures {
		number := Join(Space, f.Number.Name, f.Number.Moves.AsParts())
		var lines []string
		for _, line := range append([]Parts{number, f.Title()}, f.Notes...) {
			text := numbering.PlainText(line, numbering.At(f))
			if text != "" {
				lines = append(lines, text)
			}
		}
		captions[f.Board] = strings.Join(lines, " · ")
	}
	return captions
}

// unknownNumber is what LaTeX prints for a label that it does not know.
const unknownNumber = "??"

// PlainText returns what some parts say, on one line, where some counts hold.
func (n *Numbering) PlainText(parts Parts, here Counts) string {
	return strings.Join(n.PlainLines(parts, here), " ")
}

// lineEnd stands for the end of a paragraph or a line, while a text is collected. No document has this character.
const lineEnd = "\x00"

var emptyLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n[ \t\r]*\n`) })

// PlainLines is PlainText with a string for each paragraph, and for each line that a record's comment ends.
func (n *Numbering) PlainLines(parts Parts, here Counts) []string {
	var text tex.PlainText
	text.Resolve = func(name string, arguments *tex.Scanner) (string, bool) {
		if name == "par" || name == "endgraf" || name == "item" {
			return lineEnd, true
		}
		return n.resolveCommand(name, arguments, here)
	}
	for part := range Walk(parts) {
		switch part := part.(type) {
		case Written:
			text.AddTeX(emptyLine().ReplaceAllString(grammar.Text(part).String(), "\n\\par "))
		case TeX:
			text.AddTeX(string(part))
		case Words:
			text.AddTeX(string(part))
		case Verdict:
			text.AddTeX(" " + string(part.Words))
		case Text:
			text.AddText(part.asRead())
		case Gap:
			text.AddText(" ")
		case Break:
			text.AddText(lineEnd)
		case Stars:
			text.AddText(strings.Repeat("★", int(part)))
		case Picture:
			text.AddText(signOf(part.Board))
		case Reference:
			text.AddText(n.spell(part, here))
		}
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

func (t Text) asRead() string {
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
	return strconv.Itoa(number)
}

// resolveCommand gives the text of \ref{label} and of \thegofigure, as the author may write them.
func (n *Numbering) resolveCommand(name string, arguments *tex.Scanner, here Counts) (string, bool) {
	for _, kind := range Kinds() {
		if name == "the"+kind.Counter() {
			return strconv.Itoa(here[kind]), true
		}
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

var stoneSigns = [...]string{board.Neutral: "◍", board.Black: "●", board.White: "○"}

// signOf stands for a picture in running text.
func signOf(b *board.Board) string {
	stones := b.TopStones()
	if len(stones) != 1 {
		return "▦"
	}
	stone := stones[0]
	if stone.Label == nil {
		return stoneSigns[stone.Player]
	}
	return stoneSigns[stone.Player] + stone.Numeral()
}
