package portable

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
)

// Captions returns those of a document's figures as plain text, by their boards.
func Captions(main *board.File) map[*board.Board]string {
	r := captionReader{newNumbering(), map[*board.Board]string{}}
	r.read(main.Parts)
	for b, source := range r.captions {
		r.captions[b] = withoutMarkup(string(r.withReferences([]byte(source))))
	}
	return r.captions
}

type captionReader struct {
	numbering
	captions map[*board.Board]string
}

func (r captionReader) read(parts []board.Part) {
	for _, part := range parts {
		switch part := part.(type) {
		case *board.Reference:
			if part.File != nil {
				r.read(part.File.Parts)
			}
		case *board.Layout:
			for _, f := range part.Figures {
				lines := []string{strings.TrimSpace(r.count(f) + " " + f.Number.Moves)}
				for _, line := range f.Caption {
					lines = append(lines, r.source(line))
				}
				r.captions[f.Board] = strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), " · ")
			}
		}
	}
}

func (r captionReader) source(parts []board.Part) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case board.Written:
			text.WriteString(grammar.Text(part).String())
		case board.TeX:
			text.WriteString(r.plainTeX(string(part)))
		case *board.Group:
			text.WriteString(r.source(part.Parts))
		case *board.Board:
			text.WriteString(signOf(part))
		}
	}
	return text.String()
}

// signOf stands for a picture in running text.
func signOf(b *board.Board) string {
	stones := b.TopStones()
	if len(stones) != 1 {
		return "▦"
	}
	sign := []string{board.Neutral: "◍", board.Black: "●", board.White: "○"}[stones[0].Player]
	if label := stones[0].Label; label != nil {
		sign += label.Format.Spell(stones[0].Number)
	}
	return sign
}

var (
	// markup is a command that prints nothing with its argument, any other control word, a brace or an escape.
	markup  = pattern(`\\(?:def\\\w+|label|index|color|footnote)\{[^{}]*\}|\\[a-zA-Z]+\s*|[{}$]|\\(.)`)
	strokes = strings.NewReplacer("---", "—", "--", "–", "~", " ", `\\`, " ", `\textless`, "<", `\textgreater`, ">", `\par`, " ")
)

func withoutMarkup(source string) string {
	return strings.Join(strings.Fields(markup().ReplaceAllString(strokes.Replace(source), "$1")), " ")
}
