package tex

import (
	"strings"

	"gobantex/grammar"
)

// This file reads the wrapping that an export puts around the author's boards. It is a stored format: see docs/formats.md.

// The commands that wrap. All but WrapsRecord take the author's text as their last argument.
const (
	// Wraps is \gbx{id}{source}, and WrapsSequel the same for a piece that belongs with the one before.
	Wraps       = "gbx"
	WrapsSequel = "gbxThen"
	// WrapsDefinition is \gbxKeep{id}{source}, whose source TeX carries out itself.
	WrapsDefinition = "gbxKeep"
	// WrapsRecord is \gbxRecord{id}. It stands before a game record that TeX cannot take as an argument.
	WrapsRecord = "gbxRecord"
	// WrapsInPlace is \gbxInPlace{copy}{drawing}{source}, for text with a parameter such as #1.
	WrapsInPlace = "gbxInPlace"
)

// SideName is that of the file which holds the drawings of an export, without ".tex", and of the folder beside it.
// Those of a second document in the same folder have a hyphen and some more letters.
const SideName = "gobantex-drawings"

// loader finds the command by which a main file reads its side file.
var loader = grammar.Pattern(`\\input\{(` + SideName + `(?:-\w+)?)\}`)

// SideNameIn returns that of the side file which a main file reads, or nothing.
func SideNameIn(main string) string {
	if match := loader().FindStringSubmatch(main); match != nil {
		return match[1]
	}
	return ""
}

// Wrapper reads what stands between a command that wraps, just read, and the author's text. It returns the brace that
// follows that text, or no place for a record. If the wrapping is not whole, it reads nothing.
func (s *Scanner) Wrapper(command string) (closer grammar.Span, isWhole bool) {
	ahead := *s
	_, isWhole = ahead.Group()
	if isWhole && command == WrapsInPlace {
		_, isWhole = ahead.Group()
	}
	if isWhole && command != WrapsRecord {
		isWhole = ahead.Accept("{")
		past := ahead
		_, isClosed := past.Until("}")
		isWhole = isWhole && isClosed
		closer = past.Here()
		closer.Start--
	}
	if !isWhole {
		return grammar.Span{}, false
	}
	*s = ahead
	return closer, true
}

// IsWrapped reports whether a file is one of an export, with some wrapping in it.
func IsWrapped(text string) bool { return len(Unwrap(text)) < len(text) }

// Unwrap returns a file of an export as its author wrote it. Wrapping that is not whole stays. So does the rest
// of a file in which so much of it is open or nested that the search for closing braces would take long.
func Unwrap(text string) string {
	const rereadFactor, rereadBase = 20, 1 << 20
	u := unwrapper{mostScanned: rereadBase + rereadFactor*len(text)}
	return u.unwrap(text)
}

// An unwrapper counts the bytes that it has scanned.
type unwrapper struct{ scanned, mostScanned int }

func (u *unwrapper) unwrap(text string) string {
	if !strings.Contains(text, `\`+Wraps) && !strings.Contains(text, SideName) {
		return text
	}
	source := &grammar.Source{Text: withoutLoader(text)}
	comments := commentFinder{text: source.Text}
	var out strings.Builder
	for rest := grammar.Whole(source)[0]; ; {
		next := strings.Index(rest.String(), `\`+Wraps)
		if next < 0 || u.scanned > u.mostScanned {
			return out.String() + rest.String()
		}
		out.WriteString(rest.String()[:next])
		rest.Start += next
		within := rest
		if comments.has(rest.Start) { // the lines below would be comments too, and hide the closing brace
			within.End = comments.end
		}
		inner, end := u.unwrapAt(within)
		out.WriteString(inner)
		rest.Start = end
		if strings.HasSuffix(source.Text[:end], "}") && EndsInWord(inner) && AfterWord(rest.String()) == " " {
			out.WriteByte(' ') // or the letters that follow would join the command
		}
	}
}

// unwrapAt returns the author's text in the wrapping that a span starts with, and the offset past it.
// If that is none, it returns the command as it is.
func (u *unwrapper) unwrapAt(rest grammar.Span) (inner string, end int) {
	text := rest.Source.Text
	s := NewScanner(grammar.Text{rest})
	s.Work = &u.scanned
	command := s.Next()
	switch command.Name() {
	case Wraps, WrapsSequel, WrapsDefinition, WrapsRecord, WrapsInPlace:
		closer, isWhole := s.Wrapper(command.Name())
		if isWhole && closer.Source == nil {
			return "", s.Here().Start
		}
		if isWhole {
			return u.unwrap(text[s.Here().Start:closer.Start]), closer.End
		}
	}
	return command.String(), command.End
}

// WrappedIDs returns those of the wrappings in a file, in order. Like TeX's own search, it knows nothing but comments.
func WrappedIDs(text string) []string {
	var ids []string
	comments := commentFinder{text: text}
	for _, match := range wrappedID().FindAllStringSubmatchIndex(text, -1) {
		if !comments.has(match[0]) {
			ids = append(ids, text[match[2]:match[3]])
		}
	}
	return ids
}

var wrappedID = grammar.Pattern(`\\` + Wraps + `[A-Za-z]*\{(\w+)\}`)

// A commentFinder goes through a text once, so the offsets that it is asked about must grow.
type commentFinder struct {
	text string
	// passed is how far it has looked, and end is that of the line of the latest comment.
	passed, end int
}

// has reports whether a percent sign stands before an offset on its line.
func (c *commentFinder) has(offset int) bool {
	for c.passed < offset {
		switch c.text[c.passed] {
		case '\\':
			c.passed += 2
		case '%':
			c.end = c.passed + LineLength(c.text[c.passed:])
			c.passed = c.end
		default:
			c.passed++
		}
	}
	return offset < c.end
}

// withoutLoader takes that out, and with it the line that it has to itself.
func withoutLoader(text string) string {
	match := loader().FindStringIndex(text)
	if match == nil {
		return text
	}
	before, after := text[:match[0]], text[match[1]:]
	startsLine := before == "" || before == grammar.ByteOrderMark || strings.ContainsAny(before[len(before)-1:], "\r\n")
	if startsLine && strings.HasPrefix(after, "%") && lineEnd(after[1:]) > 0 {
		after = after[LineLength(after):]
	}
	return before + after
}
