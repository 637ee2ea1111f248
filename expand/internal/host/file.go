package host

import (
	"path"
	"strings"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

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
	// folder is that of the name under which it was asked for.
	folder string
	// pictures are the references to those named inside the options of the dialect's commands.
	pictures []output.Part
	// embedded says that it is a whole document, of which only the body is read.
	embedded bool
	// written is what it becomes.
	written *output.File
}

// admit reports whether a file can be read now, and if not says why.
func (h *Host) admit(source *grammar.Source) bool {
	at := h.command.Span
	if at.Source == nil {
		at = grammar.Span{Source: source}
	}
	var open []*grammar.Source
	for f := h.file; f != nil; f = f.outer {
		open = append(open, f.source)
	}
	problem, ok := h.options.Files.Admit(source, open, at)
	if !ok {
		h.Report(problem)
	}
	return ok
}

// readFile runs a file and returns its output.
func (h *Host) readFile(found files.Found, kind fileKind, importPath string) *output.File {
	source := found.Source
	if !h.admit(source) {
		return &output.File{Source: source}
	}
	text := grammar.Whole(source)
	text[0].AtLetter = h.startsWithAtLetter(source, kind)
	folder, _ := path.Split(found.Asked)
	inner := h.frameFor(text)
	inner.file = &openFile{source: source, kind: kind, outer: h.file, importPath: importPath, folder: folder, written: &output.File{Source: source}}
	inner.silent, inner.units = false, &unitNoter{}
	if kind != packageFile && kind != preambleFile && !h.silent {
		inner.floor.groups = 0 // a chapter may end an environment that began before it
	}
	h.within(inner, h.runFile)
	if !h.options.Follow && kind != mainFile && holdsDrawing(inner.out.parts) {
		message := source.Name + " holds boards, but they are not rewritten: the filter writes one file"
		h.Report(grammar.NotRewritten.At(h.command.Span, message).
			WithFix(`use "gobantex run" or "gobantex export" for a document of several files`))
	}
	inner.file.written.Parts = inner.out.parts
	return inner.file.written
}

func (f *frame) startsWithAtLetter(source *grammar.Source, kind fileKind) bool {
	if kind == mainFile {
		return strings.HasSuffix(source.Name, ".sty") || strings.HasSuffix(source.Name, ".cls")
	}
	return kind == packageFile || f.in != nil && f.in.Here().AtLetter
}

// runFile reads the current frame's file, and closes what must end with it.
func (h *Host) runFile() {
	groups := len(h.groups)
	if h.file.kind == mainFile {
		h.prelude.reserveFragmentPrelude()
	}
	if h.file.kind == subFile {
		h.openGroup(`\subfile`, h.command.Span)
		skipPreamble(h.in)
	}
	h.runToEnd()
	if h.file.kind != textFile || h.file.embedded {
		h.closeGroups(groups)
	}
	h.emit(h.file.pictures...)
}

// skipPreamble passes over that of a subfile, as the package subfiles does.
func skipPreamble(s *tex.Scanner) {
	ahead := *s
	for token := ahead.Next(); token.Kind != tex.EOF; token = ahead.Next() {
		if token.Kind == tex.Command && token.Name() == "begin" && ahead.Accept("{document}") {
			*s = ahead
			return
		}
	}
}

// progress is how far the reading has come through a document.
type progress struct{ hasClass, hasBegun bool }

func (h *Host) isPastPreamble() bool { return h.hasBegun }

// inBody reports whether the reading is between \begin{document} and its end, or in a fragment.
func (h *Host) inBody() bool { return h.hasBegun || !h.hasClass && h.hasMain }

// noteClass is told of the \documentclass.
func (h *Host) noteClass(name string) {
	h.hasClass = true
	h.counters.declareSections(name)
	for _, counter := range h.dialect.Counters {
		h.counters.declareCounter(counter)
	}
}

func (h *Host) beginDocument(token tex.Token) {
	if h.file.kind == preambleFile {
		h.in.SkipAll()
		return
	}
	h.prelude.reserveDocumentPrelude(token)
	if !h.hasBegun && h.isSureToRun() {
		h.keepTapeBefore(token)
		h.checkGuesses()
		h.hasBegun = true
		h.hooks.runOnce(beforeDocument)
		h.hooks.runOnce(atDocument)
		h.hooks.runOnce(insideDocument)
	}
}

// writesThisFile reports whether the output of the current file reaches TeX.
func (h *Host) writesThisFile() bool { return h.options.Follow || h.file.kind == mainFile }

// isSureToRun reports whether TeX will carry out the current command here and now, as far as we can tell.
func (h *Host) isSureToRun() bool {
	isReadAside := h.silent || h.stored || h.onTrial()
	return h.under == nil && !isReadAside && !h.inBraces()
}

// runsJustOnce reports whether the current command stands in no condition, argument or hook.
func (h *Host) runsJustOnce() bool {
	isUnconditional := len(h.conditionals) == 0 || h.edition.isPublished() && h.under == nil
	return isUnconditional && !h.inArgument() && !h.stored
}

// endDocument leaves the rest of the file unread, as TeX does.
func (h *Host) endDocument() {
	if !h.isSureToRun() || h.inSink() {
		return
	}
	if h.file.kind == mainFile {
		h.hooks.runOnce(afterDocument)
	}
	if h.file.kind == mainFile || h.file.kind == subFile || h.file.embedded {
		h.in.SkipAll()
	}
}

func (h *Host) endInput(tex.Token) {
	if !h.isSureToRun() || h.in.Nested() || h.inSink() {
		return
	}
	// TeX finishes the line first, so we stop only if nothing on it matters.
	rest := h.in.Rest()
	line := grammar.Generated(rest[:tex.LineLength(rest)], h.command.Span)
	if h.macros.EffectsOf(line) == 0 {
		h.in.SkipAll()
	}
}
