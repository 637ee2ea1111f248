package editable

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/chapter"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file writes running text. Its paragraphs are parted by empty lines, and not yet filled.

// prose writes the text about one diagram, or with none about the game.
type prose struct {
	*Writer
	about *goban
}

func (w *Writer) text(parts page.Parts) string { return prose{Writer: w}.text(parts) }

var breaks = [...]string{page.NewLine: "\n\n\\noindent ", page.NewParagraph: "\n\n", page.SpacedParagraph: "\n\n\\smallskip "}

func (p prose) text(parts page.Parts) string {
	var text strings.Builder
	for _, part := range parts {
		next := p.part(part)
		if next != "" && tex.EndsInWord(text.String()) {
			text.WriteString(tex.AfterWord(next))
		}
		text.WriteString(next)
	}
	return text.String()
}

func (p prose) part(part page.Part) string {
	command := func(name string, argument page.Parts) string { return name + "{" + p.text(argument) + "}" }
	switch part := part.(type) {
	case page.Text:
		return p.quotation(part)
	case page.Words:
		return withoutIdleBraces(string(part))
	case page.Strong:
		return command(`\textbf`, part.Content)
	case page.Emphasis:
		return command(`\emph`, part.Content)
	case page.Heading:
		if part.IsLarge {
			return command(`\pgfgoheading[large]`, part.Content)
		}
		return command(`\pgfgoheading`, part.Content)
	case page.List:
		return p.list(part)
	case page.Citation:
		return `\pgfgoref{` + p.labelled[part.Label].word + "}"
	case page.Break:
		return breaks[part]
	case page.Move:
		return p.move(part)
	case *page.Pointer:
		return `\pgfgosee`
	case page.Lead:
		return `\pgfgoname `
	case page.Link:
		return p.link(part)
	}
	return ""
}

func (p prose) list(l page.List) string {
	lines := []string{`\begin{` + l.Environment() + "}"}
	for _, item := range l.Items {
		lines = append(lines, `\item `+p.text(item))
	}
	return strings.Join(append(lines, `\end{`+l.Environment()+"}"), "\n")
}

// plainAddress finds a word that \pgfgoquote takes as it is.
var plainAddress = grammar.Pattern(`^[\w:/.,;=?!&+@~()-]+$`)

// quotation returns some text of the record. An address is not cluttered with the places at which it may break.
func (p prose) quotation(t page.Text) string {
	if t.IsAddress && !strings.ContainsAny(t.Plain, `\{}`) {
		return `\pgfgoquote{` + strings.NewReplacer("%", `\%`, "#", `\#`).Replace(p.Alphabet.Encode(t.Plain)) + "}"
	}
	text := source.Text(page.Parts{t}, p.Alphabet)
	if !strings.Contains(text, `\penalty`) {
		return text
	}
	var done strings.Builder
	for word := range strings.FieldsSeq(t.Plain) {
		spelt := source.Text(page.Parts{page.Text{Plain: word, IsProse: true}}, nil)
		if !strings.Contains(spelt, `\penalty`) || !plainAddress().MatchString(word) {
			continue
		}
		before, after, isFound := strings.Cut(text, spelt)
		if isFound {
			done.WriteString(before + `\pgfgoquote{` + word + "}")
			text = after
		}
	}
	return done.String() + text
}

// withoutIdleBraces undoes Words.Closed, where that follows a blank or ends a paragraph.
func withoutIdleBraces(words string) string {
	if words == `\par{}` {
		return "\n\n"
	}
	open, isClosed := strings.CutSuffix(words, " {}")
	if isClosed {
		return open + " "
	}
	return words
}

func (p prose) link(l page.Link) string {
	text := p.text(l.Content)
	if !p.HasLinks {
		return text
	}
	text = `\hyperlink{` + l.Target + "}{" + text + "}"
	if l.Anchor != "" {
		text = `\hypertarget{` + l.Anchor + "}{}" + text
	}
	return text
}

// move names one by \pgfgomove, unless no board has it or the author's keys have worded it.
func (p prose) move(m page.Move) string {
	var options []string
	_, isInWords := m.Shown[0].(page.Words)
	if isInWords {
		options = append(options, "words")
	}
	g, isHidden := p.boardOf(m.Turn)
	if isHidden {
		options = append(options, "figure")
	}
	switch {
	case isInWords && (g == nil || !p.isUsuallyWorded(m, g)):
		return p.text(m.Shown)
	case g == nil:
		return fmt.Sprintf(`\pgfgostone[%s, number = %d]`, source.Initial(m.Player), chapter.ShownNumber(p.boards[0].Builder.Settings, m.Number))
	}
	return source.Command{Name: "pgfgomove", Options: options, Items: []string{strconv.Itoa(m.Number)}}.OnOneLine()
}

func (p prose) isUsuallyWorded(m page.Move, g *goban) bool {
	turn, _ := g.Builder.Turn(m.Number)
	return reflect.DeepEqual(m, chapter.InWords(wording.Wording{Language: p.Language}, g.Builder.Settings, turn).From(m.Origin))
}

// boardOf returns the board so far that has a move, or nil. isHidden says that a later diagram has its number too.
func (p prose) boardOf(move board.Turn) (_ *goban, isHidden bool) {
	for _, g := range slices.Backward(p.written) {
		turn, has := g.Builder.Turn(move.Number)
		switch {
		case !has:
		case g.IsSideLine && g != p.about:
			isHidden = true
		case !g.script.HidesMoves && turn.Number == move.Number && g.Builder.Shown(turn.Player) == move.Player:
			return g, isHidden
		default:
			return nil, false
		}
	}
	return nil, false
}
