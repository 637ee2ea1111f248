package expand

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file collects the author's own code inside a board or layout.

// cut ends the piece of the author's code that is being collected in a board or layout.
func (x *interpreter) cut() {
	code := x.sink.parts
	if len(code) == 0 || !x.isStrict() {
		return
	}
	blank, inert, draws := x.sink.path.classify(code)
	switch {
	case blank:
	case x.sink.board != nil:
		x.sink.board.Code(&board.Code{Parts: code, Draws: draws}, inert)
	case !inert:
		x.report(grammar.LayoutContent.At(firstPlace(code, x.command.Span), `pgfgolayout holds only gobans, \sgfdiagrams and \sgfproblem`).
			WithFix("move this out of the layout"))
	}
	x.sink.parts = nil
}

// cutInert is cut for code that only other code needs.
func (x *interpreter) cutInert() {
	if x.sink.board != nil {
		x.sink.board.Code(&board.Code{Parts: x.sink.parts}, true)
	}
	x.sink.parts = nil
}

func firstPlace(parts []board.Part, otherwise grammar.Span) grammar.Span {
	for _, part := range parts {
		if text, ok := part.(board.Written); ok {
			s := tex.NewScanner(grammar.Text(text))
			for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
				if token.Kind == tex.Command || token.Kind == tex.Chars && strings.Trim(token.String(), grammar.Blanks) != "" {
					return grammar.Text{token.Span}.Trim().Place()
				}
			}
		}
	}
	return otherwise
}

const pathCommands = " draw fill filldraw path node coordinate shade shadedraw pic pattern "

// A pathState says whether the code so far has left a TikZ path open.
type pathState struct {
	open bool
	// depth counts the braces within the path.
	depth int
}

// inPath reports whether what is read next continues a path of the author's.
func (x *interpreter) inPath() bool {
	state := x.sink.path
	if x.sink.board != nil {
		state.classify(x.sink.parts)
	}
	return state.open
}

// classify tells whether code is only blanks and comments, whether it does
// nothing by itself, and whether it is whole TikZ paths.
func (p *pathState) classify(code []board.Part) (blank, inert, draws bool) {
	blank, inert, draws = true, true, !p.open
	for _, part := range code {
		text, isWritten := part.(board.Written)
		if !isWritten {
			generated, _ := part.(board.TeX)
			blank, draws = false, draws && p.open
			inert = inert && generated == `\begin{`+plainEnvironment+`}`
			continue
		}
		s := tex.NewScanner(grammar.Text(text))
		for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
			switch rest := strings.Trim(token.String(), grammar.Blanks+";"); {
			case token.Kind == tex.Comment:
			case token.Kind == tex.Chars:
				if semicolon := strings.LastIndexByte(token.String(), ';'); semicolon >= 0 && p.depth <= 0 && p.open {
					*p, rest = pathState{}, strings.Trim(token.String()[semicolon+1:], grammar.Blanks)
				}
				if rest != "" {
					blank, inert, draws = false, false, draws && p.open
				}
			case token.Kind == tex.Command && !p.open:
				p.open = strings.Contains(pathCommands, " "+token.Name()+" ")
				blank, draws = false, draws && p.open
				inert = inert && (strings.Contains(" begingroup endgroup relax par ignorespaces unskip ", " "+token.Name()+" ") ||
					token.Name() == "end" && s.Accept("{"+plainEnvironment+"}"))
			default:
				if p.open && token.Kind != tex.Command {
					p.depth += strings.Count(rest, "{") - strings.Count(rest, "}")
				}
				blank, draws = false, draws && p.open
				inert = inert && (token.Kind == tex.Open || token.Kind == tex.Close)
			}
		}
	}
	return blank, inert, draws && !p.open
}
