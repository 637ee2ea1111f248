package tikz

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
	"gobantex/grammar/tex"
)

//go:embed prelude.tex
var drawingMacros string

//go:embed system.tex
var systemMacros string

//go:embed overlay.tex
var overlayMacros string

//go:embed checks.tex
var checkingMacros string

//go:embed pages.tex
var figureMacros string

//go:embed rows.tex
var rowMacros string

//go:embed sheets.tex
var sheetMacros string

//go:embed makeup.tex
var chapterMacros string

func pageMacros() string { return figureMacros + rowMacros + sheetMacros + chapterMacros }

//go:embed tags.tex
var tagMacros string

//go:embed legend.tex
var legendMacros string

// linesOf returns files of definitions without their comments, in a group with the catcodes that babel changes reset.
// The lines can be joined with nothing between them.
func linesOf(macros string) []string {
	lines := []string{`\begingroup\catcode64=11 \catcode34=12 \catcode45=12 \catcode58=12 \catcode59=12 \catcode60=12 \catcode61=12 \catcode62=12 `}
	for source := range strings.Lines(macros) {
		code, _, _ := strings.Cut(source, "%")
		code = strings.TrimSpace(code)
		if code == "" {
			continue
		}
		if tex.EndsInWord(lines[len(lines)-1]) && code[0] != '\\' {
			code = " " + code
		}
		lines = append(lines, code)
	}
	return append(lines, `\endgroup`)
}

const (
	loadLibraries = `\usetikzlibrary{patterns,patterns.meta,arrows.meta}`
	// loadTikZ is all that pgf-go gives a document.
	loadTikZ = `\RequirePackage{tikz}` + loadLibraries
	// loadSystem is what the fast form needs, and TikZ's one colour. tex4ht and dvisvgm need all of TikZ.
	loadSystem = `\RequirePackage{graphicx,pgfsys,xcolor}\colorlet{transparent}{black}` +
		`\ifdefined\HCode\RequirePackage{tikz}\fi\ifcsname pgf@sys@svg@inpicturetrue\endcsname\RequirePackage{tikz}\fi`
)

// unseen are the commands that must not reach TeX. Only a use that gobantex did
// not see can, and it should then fail with a clear message.
const unseen = "goban,pgfgolayout,pgfgoset,pgfgoview,pgfgostone,pgfgomovenotes,sgfdiagrams,sgfproblem,sgfinfo,sgfcomment"

// packageEm is the register that holds board.PackageEm, and baseEm sets it.
const (
	packageEm = `\gobanEm`
	baseEm    = `\ifdefined\gobanEm\else\newdimen\gobanEm\global\gobanEm1em\relax\fi`
)

func (w *writer) prelude(p *page.Prelude) {
	if !p.Needed {
		return
	}
	w.cutter.noteNeed()
	var b strings.Builder
	if !p.Fragment {
		if w.letsBoardsDecide(p) {
			b.WriteString(loadSystem)
		} else {
			b.WriteString(loadTikZ)
		}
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
		b.WriteString(loadLibraries + `\let\pgferror\gobanLibraries\fi`)
	}
	for _, c := range scene.ProfileColors() {
		b.WriteString(`\providecolor{` + c.Name + `}{HTML}{` + c.HTML + `}`)
	}
	b.WriteString(standIn + baseEm + w.macros(p))
	if w.cutter != nil && !p.Fragment {
		b.WriteString(`\gbxAdvise{` + unseen + "}")
	}
	if p.Needs != nil {
		b.WriteString(setUpOf(p.Needs, p.Fragment))
	}
	if !w.Plain && !p.Fragment {
		b.WriteString(`\gbxOwnGoban`)
	}
	w.generated(b.String() + `\relax `)
}

// letsBoardsDecide reports whether a prelude can leave TikZ to the Definitions, which load it if a board needs it.
// Those must see all boards. And whoever edits an export may add a picture, without a refresh.
func (w *writer) letsBoardsDecide(p *page.Prelude) bool {
	seesAllBoards := w.Definitions != nil || !p.HasOtherFiles
	return p.HasNoTikZ && !p.Fragment && !w.Plain && w.Drawings == nil && seesAllBoards
}

// macros returns the definitions for a prelude, or what holds their place.
func (w *writer) macros(p *page.Prelude) string {
	if w.Plain && p.Needs != nil {
		return strings.Join(linesOf(tagMacros+legendMacros+pageMacros()), "")
	} else if w.Plain {
		return strings.Join(linesOf(tagMacros+legendMacros), "")
	}
	if w.Definitions == nil && w.own == nil {
		w.own = NewDefinitions()
		// Another document that reads one of these classes skips its preamble.
		if text := w.file.Source.Text[:min(len(w.file.Source.Text), pieceSize)]; !strings.Contains(text, "{standalone}") && !strings.Contains(text, "{subfiles}") {
			w.fast.Recipes = &w.own.recipes
		}
	}
	if w.Definitions == nil {
		w.preludePieces = append(w.preludePieces, len(w.pieces))
	}
	definitions := cmp.Or(w.Definitions, w.own)
	definitions.hasPages = definitions.hasPages || p.Needs != nil
	definitions.lacksTikZ = definitions.lacksTikZ || w.letsBoardsDecide(p)
	return Placeholder
}

// setUpOf defines the counters. A fragment cannot know whether its document has a list.
func setUpOf(pages *page.Needs, isFragment bool) string {
	text := ""
	if pages.Lists || isFragment {
		text = `\gdef\gobanHasLists{}`
	}
	if pages.OnlyBoards && !isFragment {
		text += `\RequirePackage[active,tightpage]{preview}\AtBeginDocument{\PreviewBorder0pt\relax}`
	}
	for _, c := range pages.Counters {
		text += `\gobanCounter{` + c.Kind.Counter() + "}{" + string(c.Singular) + "}{" + string(c.Plural) + "}"
	}
	return text
}

// needsLibraries reports whether some board may use arrow tips or patterns. A
// fragment inside a group has to load them each time, which is slow.
func needsLibraries(parts page.Parts) bool {
	for part := range page.Walk(parts) {
		switch part := part.(type) {
		case *page.Animation:
			return true
		case page.Picture:
			if part.Board.Versions != nil || boardNeedsLibraries(part.Board) {
				return true
			}
		}
	}
	return false
}

func boardNeedsLibraries(b *board.Board) bool {
	return b.Look.Background.Fill.Pattern.Name != "" || slices.ContainsFunc(b.Items, itemNeedsLibraries)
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
