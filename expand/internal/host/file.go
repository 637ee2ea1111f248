package host

import (
	"path"
	"slices"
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
	inner.file = &openFile{source: source, kind: kind, outer: h.file, importPath: importPath, folder: folder}
	inner.silent = false
	if kind != packageFile && kind != preambleFile && !h.silent {
		inner.floor.groups = 0 // a chapter may end an environment that began before it
	}
	h.within(inner, h.runFile)
	if !h.options.Follow && kind != mainFile && holdsDrawing(inner.out.parts) {
		message := source.Name + " holds boards, but they are not rewritten: the filter writes one file"
		h.Report(grammar.NotRewritten.At(h.command.Span, message).
			WithFix(`use "gobantex run" or "gobantex export" for a document of several files`))
	}
	return &output.File{Source: source, Parts: inner.out.parts}
}

func (h *Host) startsWithAtLetter(source *grammar.Source, kind fileKind) bool {
	if kind == mainFile {
		return strings.HasSuffix(source.Name, ".sty") || strings.HasSuffix(source.Name, ".cls")
	}
	return kind == packageFile || h.in != nil && h.in.Here().AtLetter
}

// runFile reads the current frame's file, and closes what must end with it.
func (h *Host) runFile() {
	groups := len(h.groups)
	if h.file.kind == mainFile {
		h.reserveFragmentPrelude()
	}
	if h.file.kind == subFile {
		h.openGroup(`\subfile`, h.command.Span)
		h.skipPreamble()
	}
	h.runToEnd()
	if h.file.kind != textFile || h.file.embedded {
		h.closeGroups(groups)
	}
	h.emit(h.file.pictures...)
}

// skipPreamble passes over that of a subfile, as the package subfiles does.
func (h *Host) skipPreamble() {
	ahead := *h.in
	for token := ahead.Next(); token.Kind != tex.EOF; token = ahead.Next() {
		if token.Kind == tex.Command && token.Name() == "begin" && ahead.Accept("{document}") {
			*h.in = ahead
			return
		}
	}
}

// embedDocument follows the \documentclass of a file that another document reads. With the
// packages standalone and docmute, TeX skips that file's preamble. It reports whether it does.
func (h *Host) embedDocument() bool {
	isGroup := slices.Contains(h.preamble.packages, "standalone.sty") || slices.Contains(h.preamble.packages, "standalone.cls")
	if h.file.kind != textFile || !isGroup && !slices.Contains(h.preamble.packages, "docmute.sty") {
		return false
	}
	h.file.embedded = true
	if isGroup {
		h.openGroup("standalone", h.command.Span)
	}
	h.skipPreamble()
	return true
}

func (h *Host) beginDocument(token tex.Token) {
	if h.file.kind == preambleFile {
		h.in.SkipAll()
		return
	}
	h.reserveDocumentPrelude(token)
	if !h.preamble.over && h.isSureToRun() {
		h.keepTapeBefore(token)
		h.checkGuesses()
		h.preamble.over = true
		h.runOnce(beforeDocument)
		h.runOnce(atDocument)
		h.runOnce(insideDocument)
	}
}

// isSureToRun reports whether TeX will carry out the current command here and now, as far as we can tell.
func (h *Host) isSureToRun() bool {
	return h.under == nil && !h.silent && !h.stored && h.trials == 0 && !h.inBraces()
}

// endDocument leaves the rest of the file unread, as TeX does.
func (h *Host) endDocument() {
	if !h.isSureToRun() || h.inSink() {
		return
	}
	if h.file.kind == mainFile {
		h.runOnce(afterDocument)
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

// searchPath returns the prefixes that TeX tries before a name, in turn.
func (h *Host) searchPath() []string {
	var prefixes []string
	for f := h.file; f != nil; f = f.outer {
		if f.importPath != "" && !slices.Contains(prefixes, f.importPath) {
			prefixes = append(prefixes, f.importPath)
		}
	}
	prefixes = append(prefixes, "")
	if m := h.macros.Lookup("input@path"); m != nil && m.Obstacle() == "" {
		prefixes = append(prefixes, h.folderList(m.Body)...)
	}
	return prefixes
}

// folderList reads {a/}{b/}.
func (h *Host) folderList(list grammar.Text) []string {
	var folders []string
	s := tex.NewScanner(list)
	for {
		folder, ok := h.readName(&s)
		if !ok {
			return folders
		}
		folders = append(folders, folder)
	}
}
