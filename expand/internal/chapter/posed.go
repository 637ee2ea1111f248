package chapter

import (
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/wording"
	"gobantex/expand/page"
)

// This file ties a problem to its answers, whether those are typed or recorded.

// A Posed is a problem that has been printed.
type Posed struct {
	Kind  page.Kind
	Label string
	// Statement is its figure, if a reader is to play it.
	Statement *page.Figure
}

// An Answer is a figure, and the word that says what it shows.
type Answer struct {
	Figure  *page.Figure
	Verdict lang.Word
}

func (p Posed) labelOfAnswer() string { return p.Label + "-answer" }

// withPage returns a closing line with a page reference after it.
func withPage(closing page.Parts, l lang.Language, phrase, name lang.Word, label string) page.Parts {
	reference := page.PageReference{Label: label, Phrase: page.Words(l.Phrase(phrase, page.Placeholder)), Name: page.Words(l.Word(name))}
	return page.Join(page.Space, closing, page.Parts{reference})
}

// PointToAnswer makes the problem's figure give the page of its answer.
func (p Posed) PointToAnswer(l lang.Language, statement *page.Figure) {
	statement.Closing = withPage(statement.Closing, l, lang.AnswerOn, lang.Answer, p.labelOfAnswer())
}

// Name starts the caption of each answer with the problem's name and its verdict. With refersBack
// the first also gives the problem's page.
func (p Posed) Name(l lang.Language, answers []Answer, refersBack bool) {
	words := wording.Wording{Language: l}.Words
	name := nameOf(l, page.Reference{Kind: p.Kind, Label: p.Label})
	var verdict page.Words
	for _, a := range answers {
		caption := words(lang.Continued).AsParts()
		if a.Verdict != lang.Continued {
			verdict = words(a.Verdict)
			caption = page.Parts{page.Strong{Content: name}, page.Verdict{Words: verdict}}
		}
		a.Figure.Subject = page.Join(words(lang.Colon), name, verdict.AsParts())
		a.Figure.Caption = page.Join(page.Gap{}, caption, a.Figure.Caption)
		if p.Statement != nil {
			a.Figure.Answer = answerTo(p.Statement, a.Verdict)
		}
	}
	if len(answers) == 0 {
		return
	}
	first := answers[0].Figure
	first.Together = len(answers)
	first.Labels = append(first.Labels, p.labelOfAnswer())
	if refersBack {
		first.Closing = withPage(first.Closing, l, lang.ProblemOn, lang.Problem, p.Label)
	}
}

// Hint returns the line that gives one under a problem.
func Hint(l lang.Language, text page.Parts) page.Parts {
	words := wording.Wording{Language: l}.Words
	return append(page.Parts{page.Emphasis{Content: page.Parts{words(lang.Hint), words(lang.Colon)}}}, text...)
}
