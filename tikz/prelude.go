package tikz

import (
	_ "embed"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/grammar/tex"
)

//go:embed prelude.tex
var preludeSource string

// macros is prelude.tex on one line, with the catcodes that babel changes reset.
var macros = sync.OnceValue(func() string {
	line := append(make([]byte, 0, len(preludeSource)), `\begingroup\catcode64=11 \catcode58=12 \catcode60=12 \catcode61=12 \catcode62=12 `...)
	for source := range strings.Lines(preludeSource) {
		code, _, _ := strings.Cut(source, "%")
		code = strings.TrimSpace(code)
		if code != "" && tex.EndsInWord(line) && code[0] != '\\' {
			line = append(line, ' ')
		}
		line = append(line, code...)
	}
	return string(line) + `\endgroup`
})

const libraries = "patterns,patterns.meta,arrows.meta"

var colors = [][2]string{
	{"pgfgo", "DCB35C"}, {"pgfgosmooth-grid", "C7A253"}, {"waingoban", "402A2D"}, {"waingoban-s", "493739"},
	{"waingrid", "FAE0B2"}, {"wainblack", "4B4B4D"}, {"wainwhite", "EFEFEF"}, {"wainshade", "E6E7E8"},
}

// unseen are the commands that must not reach TeX. Only a use that gobantex did
// not see can, and it should then fail with a clear message.
const unseen = "goban,pgfgolayout,pgfgoset,pgfgoview,pgfgostone,pgfgomovenotes,sgfdiagrams,sgfproblem,sgfinfo,sgfcomment"

func (w *writer) prelude(p *board.Prelude) {
	if !p.Needed {
		return
	}
	var b strings.Builder
	if !p.Fragment {
		b.WriteString(`\RequirePackage{tikz}\usetikzlibrary{` + libraries + `}`)
		b.WriteString(`\csname @for\endcsname\gobanName:={` + unseen + `}\do{\expandafter\edef\csname\gobanName\endcsname{` +
			`\noexpand\PackageError{gobantex}{This use of \gobanName\space was not rewritten}` +
			`{gobantex did not see it. It may come from a file or a kind of macro that gobantex does not follow.}}}`)
	} else {
		// TikZ remembers for good that it has loaded a library, even in a group that has ended.
		b.WriteString(`\ifcsname pgf@ar@code@Stealth\endcsname\else`)
		for _, flag := range []string{"pgf@library@arrows.meta", "pgf@library@patterns.meta", "tikz@library@patterns", "tikz@library@patterns.meta"} {
			b.WriteString(`\expandafter\let\csname ` + flag + `@loaded\endcsname\relax`)
		}
		b.WriteString(`\fi\usetikzlibrary{` + libraries + `}`)
	}
	for _, c := range colors {
		b.WriteString(`\providecolor{` + c[0] + `}{HTML}{` + c[1] + `}`)
	}
	if !w.Plain {
		b.WriteString(macros())
	}
	w.generated(b.String() + `\relax `)
}
