package tikz

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/scene"
	"gobantex/grammar/tex"
)

//go:embed prelude.tex
var drawingMacros string

//go:embed checks.tex
var checkingMacros string

//go:embed pages.tex
var pageMacros string

//go:embed tags.tex
var tagMacros string

var (
	tags     = sync.OnceValue(func() string { return onOneLine(tagMacros) })
	fastForm = sync.OnceValue(func() string { return onOneLine(drawingMacros + checkingMacros) })
	pages    = sync.OnceValue(func() string { return onOneLine(pageMacros) })
)

// onOneLine returns a file of definitions without its comments, and with the catcodes that babel changes reset.
func onOneLine(macros string) string {
	line := append(make([]byte, 0, len(macros)), `\begingroup\catcode64=11 \catcode34=12 \catcode45=12 \catcode58=12 \catcode59=12 \catcode60=12 \catcode61=12 \catcode62=12 `...)
	for source := range strings.Lines(macros) {
		code, _, _ := strings.Cut(source, "%")
		code = strings.TrimSpace(code)
		if code != "" && tex.EndsInWord(line) && code[0] != '\\' {
			line = append(line, ' ')
		}
		line = append(line, code...)
	}
	return string(line) + `\endgroup`
}

const libraries = "patterns,patterns.meta,arrows.meta"

// unseen are the commands that must not reach TeX. Only a use that gobantex did
// not see can, and it should then fail with a clear message.
const unseen = "goban,pgfgolayout,pgfgoset,pgfgoview,pgfgostone,pgfgomovenotes,sgfdiagrams,sgfproblem,sgfinfo,sgfcomment"

// standIn defines the command of board.WithStandIn. It tries the characters in a box, with LaTeX's errors turned off.
const standIn = `\protected\gdef\gobanChar#1#2{\begingroup\global\let\gobanSet\relax` +
	`\setbox0\hbox{\def\GenericError##1##2##3##4{\global\let\gobanSet\empty}#1}\endgroup` +
	`\ifx\gobanSet\relax\expandafter\gobanFirst\else\expandafter\gobanSecond\fi{#1}{#2}}` +
	`\gdef\gobanFirst#1#2{#1}\gdef\gobanSecond#1#2{#2}` +
	`\ifdefined\Umathchar\global\let\gobanChar\gobanFirst\fi`

// baseEm is the unit of the old dialect.
const baseEm = `\ifdefined\gobanEm\else\newdimen\gobanEm\global\gobanEm1em\relax\fi`

func (w *writer) prelude(p *board.Prelude) {
	if !p.Needed {
		return
	}
	var b strings.Builder
	if !p.Fragment {
		b.WriteString(`\RequirePackage{tikz}\usetikzlibrary{` + libraries + `}`)
		b.WriteString(`\csname @for\endcsname\gobanName:={` + unseen + `}\do{\expandafter\edef\csname\gobanName\endcsname{` +
			`\noexpand\PackageError{gobantex}{This use of \gobanName\space was not rewritten, since gobantex did not see it run. ` +
			`Write it in the text, or call its macro by name}` +
			`{It may come from a file, a branch or a kind of macro that gobantex does not follow.}}}`)
	} else if needsLibraries(w.file.Parts) {
		// TikZ remembers for good that it has loaded a library, even in a group that has
		// ended. Loading one again complains of the patterns, which are global.
		b.WriteString(`\ifdefined\gobanLibraries\else\let\gobanLibraries\pgferror\expandafter\let\expandafter\pgferror\csname @gobble\endcsname`)
		for _, flag := range strings.Fields("pgf@library@arrows.meta pgf@library@patterns.meta " +
			"tikz@library@arrows.meta tikz@library@patterns tikz@library@patterns.meta") {
			b.WriteString(`\expandafter\let\csname ` + flag + `@loaded\endcsname\relax`)
		}
		b.WriteString(`\usetikzlibrary{` + libraries + `}\let\pgferror\gobanLibraries\fi`)
	}
	for _, c := range scene.ProfileColors() {
		b.WriteString(`\providecolor{` + c.Name + `}{HTML}{` + c.HTML + `}`)
	}
	b.WriteString(standIn + baseEm + tags())
	if !w.Plain {
		b.WriteString(fastForm())
	}
	if p.Pages != nil {
		b.WriteString(pages() + setUpOf(p.Pages, p.Fragment))
	}
	if !w.Plain && !p.Fragment {
		b.WriteString(`\gbxOwnGoban`)
	}
	w.generated(b.String() + `\relax `)
}

// setUpOf defines the counters. A fragment cannot know whether its document has a list.
func setUpOf(pages *board.Pages, isFragment bool) string {
	text := ""
	if pages.Lists || isFragment {
		text = `\gdef\gobanHasLists{}`
	}
	for _, c := range pages.Counters {
		text += `\gobanCounter{` + c.Kind.Counter() + "}{" + c.Singular + "}{" + c.Plural + "}"
	}
	return text
}

// needsLibraries reports whether some board may use arrow tips or patterns. A
// fragment inside a group has to load them each time, which is slow.
func needsLibraries(parts []board.Part) bool {
	return slices.ContainsFunc(parts, func(part board.Part) bool {
		switch part := part.(type) {
		case *board.Group:
			return needsLibraries(part.Parts)
		case *board.Layout:
			return slices.ContainsFunc(part.Figures, func(f board.Figure) bool {
				return needsLibraries(slices.Concat(append([][]board.Part{{f.Board}}, f.Caption...)...))
			})
		case *board.Board:
			return part.Versions != nil || part.Look.Background.Fill.Pattern.Name != "" || slices.ContainsFunc(part.Items, itemNeedsLibraries)
		}
		return false
	})
}

func itemNeedsLibraries(item board.Item) bool {
	switch item := item.(type) {
	case *board.Stone:
		return item.Style.Fill.Pattern.Name != ""
	case *board.Mark:
		s := item.Style
		return s.Code != "" || s.Shape == board.HatchedLines || s.Shape == board.Dim || s.Fill.Pattern.Name != "" || s.StoneFill.Pattern.Name != ""
	}
	return true
}
