package expand

import (
	"slices"
	"strings"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file decides whether a document may rely on the TikZ that pgf-go loads. It searches the text of the
// files, and so also sees macros that were never called and branches that were not taken. Any doubt means yes.

// plainPackages are classes and packages that neither use TikZ nor ask whether it is there.
const plainPackages = `article book report letter extarticle extbook extreport amsart amsbook memoir scrartcl scrbook scrreprt exam
	ctexart ctexbook ctexrep jsarticle jsbook ltjsarticle ltjsbook
	pgf-go amsmath amssymb amsthm array babel bookmark booktabs calc caption cleveref color comment csquotes ctex enumitem
	etoolbox fancyhdr float fontenc fontspec geometry graphics graphicx helvet hyperref ifthen imakeidx inputenc kotex
	libertine lipsum lmodern longtable luatexja luatexja-preset makeidx mathpazo mathptmx mathtools microtype multicol
	multirow needspace newtxmath newtxtext palatino parskip polyglossia ragged2e setspace subcaption tabularx textcomp
	times titlesec tocloft unicode-math url varioref verbatim wrapfig xcolor xeCJK xparse xspace`

// doubtfulStems are parts of the names of commands that TikZ defines, or that may bring in code which we have not read.
var doubtfulStems = []string{
	"pgf", "foreach", "input", "include", "import", "subfile", "load", "theme", "bibliography", "bibresource", "read",
	"csname", "usename", "nameuse", "csuse", "scantokens", "lua", "explsyntax", "metadata",
}

// harmlessCommands have such a stem, but are neither.
var harmlessCommands = []string{"includegraphics", "includeonly", "inputencoding", "linespread", "endinput"}

// A tikzSearch knows the names, as they are written, under which the document's files were read.
type tikzSearch struct{ files, packages []string }

// mayUseTikZ searches the sources of a whole document.
func mayUseTikZ(main *page.File, sources []*grammar.Source) bool {
	search := tikzSearch{packages: strings.Fields(plainPackages)}
	for part := range page.Walk(main.Parts) {
		inclusion, isInclusion := part.(*page.Inclusion)
		if !isInclusion || inclusion.File == nil {
			continue
		}
		name := inclusion.Name.Trim().String()
		if inclusion.Kind == page.Package {
			search.packages = append(search.packages, name)
		} else {
			search.files = append(search.files, name)
		}
	}
	return slices.ContainsFunc(sources, search.findsIn)
}

func (s tikzSearch) findsIn(source *grammar.Source) bool {
	if strings.Contains(source.Text, "tikz") {
		return true
	}
	isHarmless := map[string]bool{}
	for name, end := range tex.CommandNames(source.Text) {
		if isHarmless[name] {
			continue
		}
		arguments := grammar.Span{Source: source, Start: end, End: len(source.Text)}
		switch name {
		case "usepackage", "RequirePackage", "RequirePackageWithOptions", "documentclass", "LoadClass", "LoadClassWithOptions":
			if !namesOnly(arguments, s.packages) {
				return true
			}
		case "input", "include":
			if !namesOnly(arguments, s.files) {
				return true
			}
		case "begin":
			if strings.HasPrefix(arguments.String(), "{pgf") && !strings.HasPrefix(arguments.String(), "{pgfgo") {
				return true
			}
		default:
			if isDoubtful(name) {
				return true
			}
			isHarmless[name] = true
		}
	}
	return false
}

// namesOnly reports whether the list in braces after a command is written out, and has only known names.
func namesOnly(arguments grammar.Span, known []string) bool {
	scanner := tex.NewScanner(grammar.Text{arguments})
	scanner.Optional()
	list, isBraced := scanner.Group()
	if !isBraced {
		return false
	}
	for name := range strings.SplitSeq(tex.Flatten(list), ",") {
		name = strings.TrimSpace(name)
		if strings.ContainsAny(name, `\#`) || !slices.Contains(known, name) {
			return false
		}
	}
	return true
}

func isDoubtful(command string) bool {
	if slices.Contains(harmlessCommands, command) {
		return false
	}
	command = strings.ReplaceAll(strings.ToLower(command), "pgfgo", "")
	return slices.ContainsFunc(doubtfulStems, func(stem string) bool { return strings.Contains(command, stem) })
}
