package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file looks at the author's code inside a sink, as far as to tell TikZ paths from other code.

var (
	// pathCommands start a path, which runs to a semicolon.
	pathCommands = strings.Fields("draw fill filldraw path node coordinate shade shadedraw pic pattern")
	// inertCommands do nothing by themselves.
	inertCommands = strings.Fields("begingroup endgroup relax par ignorespaces unskip")
)

// A pathState says whether the code so far has left a TikZ path open.
type pathState struct {
	open bool
	// depth counts the braces within the path, inside which a semicolon does not end it.
	depth int
}

// A codeKind is what a piece of code consists of.
type codeKind struct {
	// blank is only blanks and comments.
	blank             bool
	inert, wholePaths bool
}

// inPath reports whether what is read next continues a path of the author's.
func (f *frame) inPath() bool {
	state := f.out.path
	if f.inPicture() {
		state.classify(f.out.parts)
	}
	return state.open
}

// classify reads on through some code.
func (p *pathState) classify(code []output.Part) codeKind {
	kind := codeKind{blank: true, inert: true, wholePaths: !p.open}
	// note records something that is not blank.
	note := func(inert bool) {
		kind.blank = false
		kind.inert = kind.inert && inert
		kind.wholePaths = kind.wholePaths && p.open
	}
	for _, part := range code {
		if written, ok := part.(output.Written); ok {
			p.read(grammar.Text(written), note)
		} else {
			generated, _ := part.(output.TeX)
			note(generated == beginPlain)
		}
	}
	kind.wholePaths = kind.wholePaths && !p.open
	return kind
}

// read follows the paths of some text, and notes each token that is not blank.
func (p *pathState) read(text grammar.Text, note func(inert bool)) {
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		switch {
		case token.Kind == tex.Comment:
		case token.Kind == tex.Chars:
			if p.readCharacters(token.String()) != "" {
				note(false)
			}
		case token.Kind == tex.Command && !p.open:
			name := token.Name()
			p.open = slices.Contains(pathCommands, name)
			note(slices.Contains(inertCommands, name) || name == "end" && s.Accept("{"+plainEnvironment+"}"))
		default:
			if p.open && token.Kind == tex.Open {
				p.depth++
			}
			if p.open && token.Kind == tex.Close {
				p.depth--
			}
			note(token.Kind == tex.Open || token.Kind == tex.Close)
		}
	}
}

// readCharacters ends the open path at a semicolon. It returns the characters that
// follow that path, or else all of them, without blanks and stray semicolons.
func (p *pathState) readCharacters(text string) string {
	semicolon := strings.LastIndexByte(text, ';')
	if semicolon >= 0 && p.open && p.depth <= 0 {
		*p = pathState{}
		return strings.Trim(text[semicolon+1:], grammar.Blanks)
	}
	return strings.Trim(text, grammar.Blanks+";")
}
