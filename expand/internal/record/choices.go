package record

import (
	"cmp"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
	"gobantex/grammar/tex"
)

// Choices are the engine's candidates that a board shows.
type Choices struct {
	position *analysis.Position
	count    int
}

// text fills a template with candidate i's letter and numbers.
func (c Choices) text(template string, i int, o *style.Analysis) string {
	candidate := c.position.Candidates[i]
	shown := candidate.For(cmp.Or(o.Perspective, c.position.ToPlay))
	for _, blank := range []struct {
		command string
		number  page.Words
	}{
		{`\pgfgowinrate`, wording.Signed(100*shown.WinRate, o.Digits, "")},
		{`\pgfgolead`, wording.Signed(shown.Lead, o.Digits, "+")},
		{`\pgfgovisits`, wording.Signed(shown.Visits, 0, "")},
		{`\pgfgoprior`, wording.Signed(100*candidate.Prior, o.Digits, "")},
		{lang.Loss, wording.Signed(c.position.LossOf(candidate), o.Digits, "")},
	} {
		template = lang.Fill(template, blank.command, string(blank.number))
	}
	return fillLetter(template, board.UpperAlpha.Spell(i+1))
}

// fillLetter keeps the letter from joining a command before it.
func fillLetter(template, letter string) string {
	pieces := strings.Split(template, "#1")
	for i := range pieces[1:] {
		if tex.EndsInWord(pieces[i]) {
			pieces[i] += " "
		}
	}
	return strings.Join(pieces, letter)
}

// Notes lists the candidates, as in "A: 58.5 %, B: 56.0 %".
func (c Choices) Notes(o *style.Analysis) page.Words {
	notes := make([]string, c.count)
	for i := range notes {
		notes[i] = c.text(o.Candidates.Note, i, o)
	}
	separator := page.Words(o.Candidates.Separator).Closed()
	return page.Words(strings.Join(notes, string(separator)))
}
