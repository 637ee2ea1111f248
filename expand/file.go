package expand

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// files is the state of following a document through its files.
type files struct {
	// sources holds each file by path, so that it is read once, and nil for one that is missing.
	sources map[string]*grammar.Source
	reads   int
	// only lists the arguments of \includeonly, and is nil without one.
	only          []string
	graphicsPaths []string
	packages      []string
	classOptions  []string
	// assetFolders are those outside the tree that hold a file named inside options.
	assetFolders  []string
	inputEncoding *charmap.Charmap
	// loaded says that the prelude stands in place of pgf-go, and requested that it was asked for.
	loaded, requested bool
	// atStart and atDocument are the other places for the prelude.
	atStart, atDocument *board.Prelude
}

type fileKind uint8

const (
	mainFile fileKind = iota
	textFile
	packageFile
	// A subFile is read from its \begin{document}, and a preambleFile up to there.
	subFile
	preambleFile
)

// An openFile is one that is being read.
type openFile struct {
	source *grammar.Source
	kind   fileKind
	outer  *openFile
	// importPath is the folder that \import searches first, with its slash.
	importPath string
	// assets are those named inside options.
	assets []board.Part
	// folder is that of the name under which it was asked for.
	folder string
	// groups and conditionals are how many were open before, which nothing here may close.
	groups, conditionals int
}

// The limits on files.
const (
	maxFileSize     = 256 << 20
	maxIncludeDepth = 100
	maxFileReads    = 50_000
)

// admit reports whether a file can be read now, and if not says why.
func (x *interpreter) admit(source *grammar.Source) bool {
	at := x.command.Span
	if at.Source == nil {
		at = grammar.Span{Source: source}
	}
	var chain []string
	for f := x.file; f != nil; f = f.outer {
		if chain = append(chain, f.source.Name); path.Clean(f.source.Name) == source.Name || f.source.Text == source.Text && path.Base(f.source.Name) == path.Base(source.Name) {
			slices.Reverse(chain)
			x.report(grammar.IncludeCycle.At(at, "this file reads itself: "+strings.Join(append(chain, source.Name), " -> ")))
			return false
		}
	}
	x.reads++
	switch x.allowed += rereadFactor * len(source.Text); {
	case len(source.Text) > maxFileSize || x.allowed > rereadFactor*4*maxFileSize:
		x.report(grammar.Limit.At(at, "a file may have 256 MB, and a document may read 1 GB in all"))
	case len(chain) > maxIncludeDepth || x.reads > maxFileReads:
		x.report(grammar.Limit.At(at, fmt.Sprintf("files may nest %d deep, and a document may read %d", maxIncludeDepth, maxFileReads)))
	case isUTF16(source.Text):
		x.report(grammar.UnreadableFile.At(grammar.Span{Source: source}, "this file is in UTF-16, which LaTeX does not read").WithFix("save it as UTF-8"))
	default:
		return true
	}
	return false
}

// readFile runs a file and returns its output.
func (x *interpreter) readFile(found located, kind fileKind, importPath string) *board.File {
	source := found.source
	folder, _ := path.Split(found.asked)
	if !x.admit(source) {
		return &board.File{Source: source}
	}
	text := grammar.Whole(source)
	text[0].AtLetter = kind == packageFile || x.in != nil && x.in.Here().AtLetter ||
		kind == mainFile && (strings.HasSuffix(source.Name, ".sty") || strings.HasSuffix(source.Name, ".cls"))
	scanner := tex.NewScanner(text)
	scanner.Work = &x.work
	in, file, outer, command, silent := x.in, x.file, x.sink, x.command, x.silent
	own := &sink{}
	x.in, x.sink, x.silent = &scanner, own, false
	x.file = &openFile{source: source, kind: kind, outer: file, importPath: importPath, folder: folder, conditionals: len(x.conditionals)}
	groups := len(x.groups)
	switch kind {
	case mainFile:
		x.reserveFragmentPrelude()
	case subFile:
		x.openGroup(`\subfile`, command.Span, true)
		x.skipPreamble()
	case packageFile, preambleFile:
		x.file.groups = groups
	case textFile:
	}
	x.run()
	if x.closeConditionals(x.file.conditionals); kind != textFile {
		x.closeGroups(groups)
	}
	for x.sink != own { // a goban or layout must end in the file where it began
		x.closeGroups(len(x.groups) - 1)
	}
	if x.emit(x.file.assets...); !x.Follow && file != nil {
		defer x.warnNotRewritten(source, own.parts)
	}
	x.in, x.file, x.sink, x.command, x.silent = in, file, outer, command, silent
	return &board.File{Source: source, Parts: own.parts}
}

func (x *interpreter) warnNotRewritten(source *grammar.Source, parts []board.Part) {
	if slices.ContainsFunc(parts, isPicture) {
		x.report(grammar.NotRewritten.At(x.command.Span, source.Name+" holds boards, but they are not rewritten: the filter writes one file").
			WithFix(`use "gobantex run" or "gobantex export" for a document of several files`))
	}
}

func isPicture(part board.Part) bool {
	switch part.(type) {
	case *board.Board, *board.Layout, *board.Group:
		return true
	}
	return false
}

// skipPreamble passes over that of a subfile, as the package subfiles does.
func (x *interpreter) skipPreamble() {
	ahead := *x.in
	for token := ahead.Next(); token.Kind != tex.EOF; token = ahead.Next() {
		if token.Kind == tex.Command && token.Name() == "begin" && ahead.Accept("{document}") {
			*x.in = ahead
			return
		}
	}
}

// endDocument leaves the rest of the file unread, as TeX does.
func (x *interpreter) endDocument() {
	if x.under == nil && !x.silent && !x.isStrict() && (x.file.kind == mainFile || x.file.kind == subFile) && x.find(brace) < 0 {
		x.in.SkipAll()
	}
}

func (x *interpreter) endInput(tex.Token) {
	if x.under != nil || x.in.Nested() || x.isStrict() || x.find(brace) >= 0 {
		return
	}
	// TeX finishes the line first.
	rest := x.in.Rest()
	if line := rest[:tex.LineLength(rest)]; x.macros.EffectsOf(grammar.Generated(line, x.command.Span)) == 0 {
		x.in.SkipAll()
	}
}
