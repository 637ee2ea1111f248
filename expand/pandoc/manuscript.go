// Package pandoc has the author's own prose read by the program pandoc. It writes the text that pandoc
// is given, and takes pandoc's complaints back to the author's lines. It starts no process itself.
package pandoc

import (
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Manuscript is the author's TeX of all files as one text, with a mark for each thing that gobantex makes itself.
type Manuscript struct {
	// assets are the pictures, listings and bibliographies. Where several formats of one exist, they share an entry.
	assets [][]*page.Inclusion

	alphabet *page.Alphabet
	text     []byte
	pieces   []piece
	// lines counts the line ends in text.
	lines int
	// copied is the place where text ends, if it ends with some of the author's.
	copied grammar.Span
	// depth counts the files that are open.
	depth int
}

// A piece is a stretch of the manuscript, by which a line of it finds its place.
type piece struct {
	// line is the one that it starts on, from 0.
	line int
	at   grammar.Span
	// isCopy says that it is the very text of that place.
	isCopy bool
}

// NewManuscript returns an empty one for a document with some alphabet, which may be nil.
func NewManuscript(alphabet *page.Alphabet) *Manuscript { return &Manuscript{alphabet: alphabet} }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", grammar.ByteOrderMark, "")

func (m *Manuscript) add(text string) {
	text = lineEnds.Replace(grammar.Readable(text))
	m.text = append(m.text, text...)
	m.lines += strings.Count(text, "\n")
}

func (m *Manuscript) isAtLineStart() bool {
	trimmed := bytes.TrimRight(m.text, " \t")
	return len(trimmed) == 0 || trimmed[len(trimmed)-1] == '\n'
}

// separate keeps some text from joining a command before it, and a line end from making an empty line.
func (m *Manuscript) separate(next string) {
	startsWithBlank := next != "" && strings.IndexByte(grammar.Blanks, next[0]) >= 0
	switch {
	case startsWithBlank && (tex.EndsInWord(m.text) || m.isAtLineStart()):
		m.add("{}")
	case tex.EndsInWord(m.text):
		m.add(tex.AfterWord(next))
	}
}

// AddWritten adds the author's own text.
func (m *Manuscript) AddWritten(text grammar.Text) {
	for _, span := range text {
		if span.Start == span.End {
			continue
		}
		goesOn := span.Source == m.copied.Source && span.Use == m.copied.Use && span.Start == m.copied.End
		startsLine := span.Start == 0 || strings.IndexByte("\r\n", span.Source.Text[span.Start-1]) >= 0
		if !goesOn && (!startsLine || !m.isAtLineStart()) {
			m.separate(span.String())
		}
		m.pieces = append(m.pieces, piece{line: m.lines, at: span, isCopy: true})
		m.add(m.alphabet.Decode(tex.Unflagged(span.String())))
		m.copied = span
	}
}

// AddTeX adds source that gobantex has made. It is on one line.
func (m *Manuscript) AddTeX(source string) {
	if source == "" {
		return
	}
	source = Readable(tex.Unflagged(source))
	if !utf8.ValidString(source) { // it has the author's bytes, while our own are UTF-8
		source = m.alphabet.Decode(source)
	}
	if !m.isAtLineStart() {
		m.separate(source)
	}
	m.add(source)
	m.copied = grammar.Span{}
}

// MoveTo starts a line of the manuscript that stands for a place, so that complaints about what follows go there.
func (m *Manuscript) MoveTo(at grammar.Span) {
	m.AddTeX("%\n")
	m.pieces = append(m.pieces, piece{line: m.lines, at: at})
}

// AddMark adds a Mark with a number.
func (m *Manuscript) AddMark(number int) { m.AddTeX(signal(Mark, strconv.Itoa(number), "")) }

// AddInclusion adds a command that names another file. addParts is called for what is read there.
func (m *Manuscript) AddInclusion(r *page.Inclusion, addParts func(page.Parts)) {
	switch {
	case r.Kind == page.Asset:
		m.addAsset(r)
	case r.File == nil:
	case r.Kind == page.Package:
		// This stands in the braces of \usepackage, and pandoc takes the definitions from between two of those.
		m.AddTeX("}")
		m.addFile(r, addParts)
		m.AddTeX(`\usepackage{`)
	case r.Kind == page.Include:
		m.AddTeX(`\par `)
		m.addFile(r, addParts)
		m.AddTeX(`\par `)
	case r.Kind != page.Parent || m.depth == 0:
		m.addFile(r, addParts)
	}
}

// addAsset writes a name of our own for the file. A further format of the same asset has no Name.
func (m *Manuscript) addAsset(r *page.Inclusion) {
	if r.Name.Len() > 0 {
		m.AddTeX(assetName(len(m.assets), r))
		m.assets = append(m.assets, nil)
	}
	last := len(m.assets) - 1
	isOfLast := last >= 0 && (r.Name.Len() > 0 || IsFormatOf(r, m.assets[last][0]))
	if isOfLast {
		m.assets[last] = append(m.assets[last], r)
	}
}

// IsFormatOf reports whether two assets differ at most in their folder and the extension that TeX adds.
func IsFormatOf(a, b *page.Inclusion) bool {
	stemOf := func(r *page.Inclusion) string { return path.Base(strings.TrimSuffix(r.Path, r.Implied)) }
	return stemOf(a) == stemOf(b)
}

const assetPrefix = "gobantex-asset-"

func assetName(index int, r *page.Inclusion) string {
	extension := path.Ext(r.Path)
	if extension != bibliographyExtension {
		extension = ""
	}
	return assetPrefix + strconv.Itoa(index) + extension
}

// AssetNamed returns the formats of the asset that a Picture names, or nil.
func (m *Manuscript) AssetNamed(name string) []*page.Inclusion {
	index, err := strconv.Atoi(strings.TrimPrefix(name, assetPrefix))
	if err != nil || !strings.HasPrefix(name, assetPrefix) || index < 0 || index >= len(m.assets) {
		return nil
	}
	return m.assets[index]
}

// command returns the pattern of one that is in no comment. Its first group is the command.
func command(source string) string { return `(?m)^(?:[^%\\\n]|\\.)*?(` + source + `)` }

var (
	beginOfDocument = grammar.Pattern(command(`\\begin\s*\{document\}`))
	endOfDocument   = grammar.Pattern(command(`\\end\s*\{document\}`))
	endOfInput      = grammar.Pattern(`(?m)^[ \t]*(\\endinput)\b`)
	ownClass        = grammar.Pattern(`^(?:\s|%.*)*\\documentclass`)
)

// addFile adds as much of a file as TeX reads. Left in, an \endinput would end the whole manuscript.
func (m *Manuscript) addFile(r *page.Inclusion, addParts func(page.Parts)) {
	m.AddTeX("%\n")
	start := len(m.text)
	m.depth++
	addParts(r.File.Parts)
	m.depth--
	if !m.isAtLineStart() {
		m.AddTeX("\n")
	}
	m.copied = grammar.Span{}
	text := m.text[start:]
	if bytes.Contains(text, []byte(`\endinput`)) {
		blankFrom(text, endOfInput().FindSubmatchIndex(text))
	}
	switch {
	case r.Kind == page.Parent:
		blankFrom(text, beginOfDocument().FindSubmatchIndex(text))
	case ownClass().MatchString(r.File.Source.Text): // a chapter that is a document too
		begin := beginOfDocument().FindIndex(text)
		if begin != nil {
			blank(text[:begin[1]])
		}
		blankFrom(text, endOfDocument().FindSubmatchIndex(text))
	}
}

// blankFrom blanks a text from the first group of a match on, if there is a match.
func blankFrom(text []byte, match []int) {
	if match != nil {
		blank(text[match[2]:])
	}
}

// blank empties some lines, and keeps their number.
func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}

// Find returns the first place where the author has written some text, or else the start of the manuscript.
func (m *Manuscript) Find(text string) grammar.Span {
	for _, p := range m.pieces {
		i := strings.Index(p.at.String(), text)
		if p.isCopy && i >= 0 {
			return p.at.Slice(i, i+len(text))
		}
	}
	return m.placeOf(0, 0, "")
}

// placeOf returns where a culprit stands that starts on one of some lines. If it is not there, since a macro has brought it, that is the last line.
func (m *Manuscript) placeOf(first, last int, culprit string) grammar.Span {
	end, _ := slices.BinarySearchFunc(m.pieces, last+1, func(p piece, line int) int { return p.line - line })
	var lastLine grammar.Span
	for _, p := range slices.Backward(m.pieces[:end]) {
		lines := p.within(first, last)
		i := strings.LastIndex(lines.String(), culprit)
		if p.isCopy && culprit != "" && i >= 0 {
			return lines.Slice(i, i+len(culprit))
		}
		if lastLine.Source == nil || lastLine.Start == lastLine.End {
			lastLine = p.within(last, last)
		}
		if p.line < first {
			break
		}
	}
	return lastLine
}

// within returns the part of a piece that is on some lines of the manuscript.
func (p piece) within(first, last int) grammar.Span {
	if !p.isCopy {
		return p.at
	}
	text := p.at.String()
	start, end := 0, 0
	for line := p.line; line <= last && end < len(text); line++ {
		if line <= first {
			start = end
		}
		end += tex.LineLength(text[end:])
	}
	return p.at.Slice(start, start+len(strings.TrimRight(text[start:end], "\r\n")))
}
