package tikz

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file finds the prose that must be wrapped together with a drawing, since the wrapping could not stand there alone.

// quotingCommand finds those that take their argument letter by letter, and would not expand the wrapping.
var quotingCommand = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\(?:index|glossary|nomenclature|url|nolinkurl|href|uppercase|lowercase|detokenize|ul|hl|so|st|caps)\*?[\[{]`)
})

// takesLetters finds the commands whose text must be read from a file, and not from a macro's memory.
var takesLetters = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\(?:[vV]erb|lstinline|mintinline)\b|\\(?:url|href|nolinkurl)\{[^}]*[#%]|\\begin\{(?:comment|[vV]erbatim|lstlisting|minted)`)
})

func surroundingsOf(source *grammar.Source, stretches []stretch) []extent {
	var drawn, wanted []extent
	for _, s := range stretches {
		if s.isProse {
			continue
		}
		drawn = append(drawn, extent{s.start, s.end})
		before := strings.TrimRight(source.Text[:s.start], " \t")
		if strings.HasSuffix(before, `\protect`) {
			wanted = append(wanted, extent{len(before) - len(`\protect`), s.end})
		}
		if strings.HasPrefix(s.text, "{") { // it may be an argument, as in \fbox\sample
			wanted = append(wanted, extent{startOfCommand(source.Text, s.start), s.end})
		}
	}
	if drawn == nil {
		return nil
	}
	drawings := mergeExtents(drawn)
	for _, match := range quotingCommand().FindAllStringIndex(source.Text, -1) {
		command := extent{match[0], endOfArguments(source, match[1]-1)}
		quoted := command
		if strings.HasPrefix(source.Text[command.start:], `\href`) { // its second argument is ordinary text
			quoted.end = command.start + strings.IndexByte(source.Text[command.start:command.end]+"}", '}')
		}
		if drawings.overlap(quoted) {
			wanted = append(wanted, command)
		}
	}
	return append(wanted, unbalanced(stretches)...)
}

// startOfCommand returns that of the command on the same line whose arguments end at an offset, or else the offset.
func startOfCommand(text string, offset int) int {
	line := text[strings.LastIndexAny(text[:offset], "\r\n")+1 : offset]
	depth := 0
	for end := len(line); end > 0; end-- {
		switch c := line[end-1]; {
		case depth == 0 && tex.EndsInWord(line[:end]):
			return offset - len(line) + strings.LastIndexByte(line[:end], '\\')
		case c == '}' || c == ']':
			depth++
		case depth > 0 && (c == '{' || c == '['):
			depth--
		case depth == 0 && c != ' ' && c != '*':
			return offset
		}
	}
	return offset
}

// endOfArguments returns the offset past the braces and brackets that follow one another from an offset on.
func endOfArguments(source *grammar.Source, offset int) int {
	s := tex.NewScanner(grammar.Text{{Source: source, Start: offset, End: len(source.Text)}})
	passArguments(&s)
	return s.Here().Start
}

func passArguments(s *tex.Scanner) {
	for isRead := true; isRead; {
		isRead = false
		if strings.HasPrefix(s.Rest(), "{") {
			_, isRead = s.Group()
		} else if strings.HasPrefix(s.Rest(), "[") {
			_, isRead = s.Optional()
		}
	}
}

// tangleIn returns the quoting command by which so many are open or nested that finding their ends would take long, if there is one.
func tangleIn(source *grammar.Source) (at grammar.Span, exists bool) {
	const rereadFactor, rereadBase = 20, 10 << 20
	scanned := 0
	for _, match := range quotingCommand().FindAllStringIndex(source.Text, -1) {
		s := tex.NewScanner(grammar.Text{{Source: source, Start: match[1] - 1, End: len(source.Text)}})
		s.Work = &scanned
		passArguments(&s)
		if scanned > rereadBase+rereadFactor*len(source.Text) {
			return grammar.Span{Source: source, Start: match[0], End: match[1]}, true
		}
	}
	return grammar.Span{}, false
}

// commandAround returns the command that a range is, or that has it in its last argument, as \usepackage{a, b} has b.
func commandAround(source *grammar.Source, e extent) extent {
	opener := strings.LastIndexByte(source.Text[:e.start], '{')
	if opener < 0 || strings.Contains(source.Text[opener:e.start], "}") || strings.HasSuffix(source.Text[:e.end], "}") {
		return e
	}
	return extent{startOfCommand(source.Text, opener), max(e.end, endOfArguments(source, opener))}
}

// braces are those of a text that have no partner in it, by their offsets.
type braces struct{ closers, openers []int }

func loneBraces(text string) braces {
	var lone braces
	s := tex.NewScanner(grammar.Whole(&grammar.Source{Text: text}))
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		switch {
		case token.Kind == tex.Open:
			lone.openers = append(lone.openers, token.Start)
		case token.Kind == tex.Close && len(lone.openers) > 0:
			lone.openers = lone.openers[:len(lone.openers)-1]
		case token.Kind == tex.Close:
			lone.closers = append(lone.closers, token.Start)
		}
	}
	return lone
}

func (b braces) areNone() bool { return len(b.closers)+len(b.openers) == 0 }

// unbalanced returns the prose that must join a drawing, so that its braces have their partners. A drawing
// may leave one brace open for a later one to close, as that around the text of a passage.
func unbalanced(stretches []stretch) []extent {
	var wanted []extent
	// opened has, for each open brace of the drawings, the start of its stretch.
	var opened []int
	for i, s := range stretches {
		if s.isProse {
			continue
		}
		drawn := loneBraces(s.text)
		for range drawn.closers {
			switch depth := len(opened); {
			case depth == 0 && i > 0:
				wanted = append(wanted, extent{stretches[i-1].start, s.end})
			case depth > 1:
				wanted = append(wanted, extent{opened[depth-1], s.end})
			}
			opened = opened[:max(0, len(opened)-1)]
		}
		for range drawn.openers {
			opened = append(opened, s.start)
		}
	}
	return wanted
}

// unwrappable returns the first stretch that TeX could not take as an argument, since its source or its drawing has a lone brace.
func unwrappable(source *grammar.Source, stretches []stretch) (_ grammar.Span, exists bool) {
	var opened []grammar.Span
	for _, s := range stretches {
		if s.isProse {
			continue
		}
		at, drawn := grammar.Span{Source: source, Start: s.start, End: s.end}, loneBraces(s.text)
		if !loneBraces(withoutRecords(at.String())).areNone() || len(drawn.closers) > len(opened) {
			return at, true
		}
		opened = append(opened[:len(opened)-len(drawn.closers)], slices.Repeat([]grammar.Span{at}, len(drawn.openers))...)
	}
	if len(opened) > 0 {
		return opened[0], true
	}
	return grammar.Span{}, false
}

// The ends of a game record that stands in the document. Its text is no TeX.
const (
	beginRecord = `\begin{pgfgosgf}`
	endRecord   = `\end{pgfgosgf}`
)

// withoutRecords returns a text in which those are blanks.
func withoutRecords(text string) string {
	before, rest, _ := strings.Cut(text, beginRecord)
	record, after, isClosed := strings.Cut(rest, endRecord)
	if !isClosed {
		return text
	}
	return before + beginRecord + strings.Repeat(" ", len(record)) + endRecord + withoutRecords(after)
}
