package pgfgo

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/internal/editable"
	"gobantex/expand/internal/style"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file turns the notes of writeout.go into changes to the document.

// WrittenOut returns the changes for each command that reads a record. sources are the document's files, and isWhole
// says that those are all. report is told of the commands that must stay.
func (p *Package) WrittenOut(sources []*grammar.Source, isWhole bool, report func(grammar.Diagnostic)) []source.Change {
	site := editable.Site{Speller: style.Speller{Tables: p.reader.Tables}, Alphabet: &p.Alphabet}
	site.HasLinks = mention(sources, "hyperref") || mention(sources, "{beamer}")
	site.Names = &editable.Names{IsTaken: func(word string) bool { return p.Book.HasName(word) || mention(sources, `\label{`+word+"}") }}
	if !isWhole {
		site.Names.Stem = stemOf(sources[0].Name)
	}
	var changes []source.Change
	isDone := map[grammar.Span]bool{}
	for _, n := range p.writing.notes {
		change, isPossible := p.changeFor(n, site, isDone)
		if !isPossible && !n.isDefinition {
			report(refusalOf(n))
			change = source.Change{At: n.at.Outermost(), Kind: source.Stays}
		}
		if change.At.Source != nil {
			changes = append(changes, change)
		}
	}
	return changes
}

func mention(sources []*grammar.Source, text string) bool {
	return slices.ContainsFunc(sources, func(s *grammar.Source) bool { return strings.Contains(s.Text, text) })
}

// stemOf returns what keeps the labels of a chapter apart from those of the others.
func stemOf(file string) string {
	isPlain := func(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	base := filepath.Base(file)
	words := strings.FieldsFunc(strings.TrimSuffix(base, filepath.Ext(base)), func(r rune) bool { return !isPlain(r) })
	if strings.HasPrefix(file, "<") || len(words) == 0 {
		return ""
	}
	return strings.Join(words, "-") + "-"
}

// changeFor returns the zero Change for a command that TeX may come to again. One in a macro or a loop first needs that spelt out.
func (p *Package) changeFor(n note, site editable.Site, isDone map[grammar.Span]bool) (_ source.Change, isPossible bool) {
	switch {
	case n.notInFile || p.isInExpansion(n):
		call, isFound := p.expansionAround(n.at)
		return source.Change{At: call.At, Kind: source.SpellsOut, Edits: []source.Edit{call}}, isFound && !n.isDefinition
	case isDone[n.at]:
		return source.Change{}, true
	}
	isDone[n.at] = true
	at := placeOf(n.at, site)
	edit, kind := source.Edit{At: n.at, Text: at.withOwnLineEnds(n.write(at))}, source.WritesOut
	if n.isDefinition {
		edit.At, kind = at.withEmptyLine(), source.Forgets
	}
	return source.Change{At: n.at, Kind: kind, Edits: append(n.with, edit)}, true
}

// isInExpansion reports whether a command in the body of a loop or the argument of a macro is carried out several times.
func (p *Package) isInExpansion(n note) bool {
	_, isFound := p.expansionAround(n.at)
	if !isFound {
		return false
	}
	uses := 0
	for _, other := range p.writing.notes {
		if other.at == n.at {
			uses++
		}
	}
	return uses > 1
}

func (p *Package) expansionAround(at grammar.Span) (source.Edit, bool) {
	at = at.Outermost()
	for _, e := range p.writing.expansions {
		if e.At.Source == at.Source && e.At.Start <= at.Start && at.Start < e.At.End {
			return e, true
		}
	}
	return source.Edit{}, false
}

func refusalOf(n note) grammar.Diagnostic {
	return grammar.NotWrittenOut.At(n.at, "this stands in the code of an environment or a hook, and goes on reading its record").
		WithFix("write the command in the text")
}

// A place is where some source is to stand.
type place struct {
	site editable.Site
	span grammar.Span
	// before and after are the rest of its lines.
	before, after string
}

func placeOf(span grammar.Span, site editable.Site) place {
	text := span.Source.Text
	at := place{site: site, span: span}
	at.before = text[strings.LastIndexAny(text[:span.Start], "\r\n")+1 : span.Start]
	at.after = strings.TrimRight(text[span.End:][:tex.LineLength(text[span.End:])], "\r\n")
	at.site.Margin = at.before[:len(at.before)-len(strings.TrimLeft(at.before, " \t"))]
	return at
}

// block returns lines that leave the text around them as it is. An environment starts a line of its own.
func (at place) block(lines string) string {
	lastLine := lines[strings.LastIndexByte(lines, '\n')+1:]
	endsInComment := strings.Contains(strings.ReplaceAll(lastLine, `\%`, ""), "%")
	if endsInComment && strings.TrimSpace(at.after) != "" {
		lines += "\n" + at.site.Margin
	}
	switch {
	case lines == "" && strings.TrimSpace(at.before+at.after) == "":
		return "%" // an empty line would end a paragraph
	case at.before != at.site.Margin && strings.HasPrefix(lines, `\begin`):
		return "%\n" + at.site.Margin + lines
	}
	return lines
}

// inline returns words that join nothing around them, and may be the value of a key.
func (at place) inline(words string) string {
	isValue := strings.HasSuffix(strings.TrimSpace(at.before), "=")
	isLone := words == "" && strings.TrimSpace(at.before+at.after) == ""
	if isLone || tex.EndsInWord(at.before) || isValue && strings.ContainsAny(words, ",=") {
		words = "{" + words + "}"
	}
	return source.Wrapped(words, utf8.RuneCountInString(at.before), at.site.Margin)
}

// withEmptyLine returns the place together with its lines, if it is all that they have.
func (at place) withEmptyLine() grammar.Span {
	span := at.span
	if strings.TrimSpace(at.before+at.after) != "" {
		return span
	}
	span.Start -= len(at.before)
	span.End += len(at.after)
	for end := range tex.LineEnds(span.Source.Text[span.End:]) {
		span.End += len(end)
		break
	}
	return span
}

func (at place) withOwnLineEnds(text string) string {
	for end := range tex.LineEnds(at.span.Source.Text) {
		return strings.ReplaceAll(text, "\n", end)
	}
	return text
}
