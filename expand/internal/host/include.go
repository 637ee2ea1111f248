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

// An inclusion is what a command such as \input or \subimport asks for.
type inclusion struct {
	// written is the name as it stands in the command, and name what it expands to.
	written grammar.Text
	name    string
	// prefixes are tried before the name, and importPath holds inside the file.
	prefixes   []string
	importPath string
	kind       fileKind
	reference  output.Reference
}

// include carries out \input, \include, \import, \subfile and their kin.
func (h *Host) include(token tex.Token) {
	if h.silent && h.options.Follow {
		return
	}
	h.keepTapeBefore(token)
	asked, ok := h.readInclusion(token.Name())
	if !ok {
		return
	}
	found, exists := h.options.Files.Find(files.TeXNames(asked.name), asked.prefixes)
	written, isWritten := h.writtenAs(asked.name, exists)
	if h.probed(exists || isWritten) {
		return
	}
	if isWritten {
		h.readWritten(written)
		return
	}
	if !exists {
		h.reportMissing(token, asked)
		return
	}
	if h.inSink() {
		h.inline(found.Source)
		return
	}
	if h.refuseOnTrial() {
		return
	}
	r := asked.reference
	if h.prelude.placed {
		r.Checks = factsOf(h.macros.Readings())
	}
	r.Asked, r.Path = found.Asked, found.Path
	if r.Kind == output.Include && h.isExcluded(found.Asked) {
		r.File = h.readExcluded(found, asked)
	} else {
		r.File = h.readFile(found, asked.kind, asked.importPath)
	}
	h.refer(&r, asked.written)
}

// writtenAs returns the text of a filecontents that TeX will read under a name. isOnDisk says that there is such a file already.
func (h *Host) writtenAs(name string, isOnDisk bool) (grammar.Span, bool) {
	for _, candidate := range files.TeXNames(name) {
		if file, ok := h.syntax.written[candidate]; ok && (file.overwrites || !isOnDisk) {
			return file.text, true
		}
	}
	return grammar.Span{}, false
}

// readWritten puts the text of a filecontents in place of its \input if that has boards, and else follows its definitions.
func (h *Host) readWritten(text grammar.Span) {
	const name = "filecontents"
	for use := h.command.Use; use != nil; use = use.At.Use {
		if use.Name == name && use.At.Start == h.command.Start {
			h.Report(grammar.IncludeCycle.At(h.command.Span, "this file reads itself"))
			return
		}
	}
	text.Use = &grammar.Use{Name: name, At: h.command.Span}
	if h.isNeeded(h.macros.EffectsOf(grammar.Text{text})) {
		h.pushInstead(h.dropTape(), grammar.Text{text})
		return
	}
	inner := h.frameFor(grammar.Text{text})
	inner.silent = true
	h.within(inner, h.runToEnd)
}

// reportMissing names a file that TeX would not find either. An export cannot do without it, unless TeX may yet write it.
func (h *Host) reportMissing(command tex.Token, asked inclusion) {
	isText := slices.Contains([]string{"", ".tex"}, path.Ext(asked.name))
	if command.Name() == "InputIfFileExists" || h.silent || !isText || asked.reference.Kind == output.Include && h.isExcluded(asked.name) {
		return
	}
	if h.options.IsInstalled != nil && h.options.IsInstalled(asked.name) {
		return
	}
	h.lacksFiles = true
	if h.options.IsInstalled == nil || h.under != nil {
		return
	}
	d := grammar.MissingFile.At(asked.written.Place(), "there is no file "+grammar.Quote(asked.name)+", so its boards are missing").
		Suggesting(asked.name, h.options.Files.Neighbours(asked.name))
	if h.options.Assets && h.preamble.over && h.isSureToRun() && !h.syntax.writesFiles {
		d = d.AsError()
	}
	h.Report(d)
}

// readInclusion reads a command's arguments, and reports whether it could work out the name.
func (h *Host) readInclusion(command string) (inclusion, bool) {
	asked := inclusion{kind: textFile, importPath: h.file.importPath, prefixes: h.searchPath()}
	imports := strings.HasSuffix(command, "import") || strings.HasSuffix(command, "from")
	folder, folderKnown := "", true
	if imports { // \import{folder}{name}
		h.in.Accept("*")
		folder, folderKnown = h.readName(h.in)
	}
	if command == "includestandalone" {
		h.in.Optional()
	}
	written, complete := h.readFileName(command == "input")
	expanded, known := h.macros.TryExpand(written)
	asked.written = written
	asked.name = strings.Trim(strings.ReplaceAll(expanded.String(), `"`, ""), grammar.Blanks)
	if !folderKnown || !complete || !known || asked.name == "" {
		h.lacksFiles = true
		h.warnOfUnknownName(written)
		return asked, false
	}
	if strings.HasPrefix(command, "subfile") { // \subfile{folder/name}
		folder, asked.name = path.Split(asked.name)
		asked.kind = subFile
	}
	if imports || asked.kind == subFile {
		asked.importFrom(folder, strings.HasPrefix(command, "sub"))
	}
	if command == "includestandalone" {
		asked.reference.Implied = ".tex"
	} else if strings.Contains(command, "include") {
		asked.reference.Kind, asked.reference.Implied = output.Include, ".tex"
	}
	return asked, true
}

// importFrom makes a folder the only place to look. A relative one may continue the outer import path.
func (i *inclusion) importFrom(folder string, continues bool) {
	if folder != "" && !strings.HasSuffix(folder, "/") {
		folder += "/"
	}
	if !continues || files.IsAbsolute(folder) {
		i.importPath = ""
	}
	i.importPath += folder
	i.prefixes = []string{i.importPath}
	i.reference.Kind = output.Import
}

// readFileName reads a name in braces or, with bare set, as in `\input name` and `\input "a name"`.
func (h *Host) readFileName(bare bool) (grammar.Text, bool) {
	written, braced := h.in.Group()
	if braced || !bare {
		return written, braced
	}
	h.in.SkipBlanks()
	rest := h.in.Rest()
	if strings.HasPrefix(rest, `"`) {
		closer := strings.IndexByte(rest[1:], '"')
		return grammar.Text{h.in.Advance(closer + 2)}, closer >= 0
	}
	length := strings.IndexAny(rest+" ", grammar.Blanks+`\{}%`)
	if length == 0 {
		return h.in.Argument() // a macro
	}
	return grammar.Text{h.in.Advance(length)}, true
}

func (h *Host) warnOfUnknownName(written grammar.Text) {
	if h.probed(h.options.Assets && h.probe != nil && !h.probe.inPackage) { // the author must be told
		return
	}
	// A name with #1 stands in a definition that we do not read, and names no file yet.
	if h.options.Assets && written.Len() > 0 && !strings.Contains(written.String(), "#") {
		h.Report(grammar.NotExported.At(written.Place(), "only TeX can work out this name, so the file is not exported").
			WithFix("write the name out"))
	}
}

// refer takes a command off the tape, and emits it as a reference that is cut around its name.
func (h *Host) refer(r *output.Reference, name grammar.Text) {
	command := h.in.Take()
	end := command.Len()
	if strings.HasSuffix(command.String(), "}") {
		end--
	}
	start := min(offsetOf(name[0], command), end)
	r.Before = command.Slice(0, start)
	r.Name = command.Slice(start, end)
	r.After = command.Slice(end, command.Len())
	h.emit(r)
}

// offsetOf returns how many bytes of a text precede a span of it.
func offsetOf(inner grammar.Span, text grammar.Text) int {
	offset := 0
	for _, span := range text {
		if span.Source == inner.Source && span.Use == inner.Use && span.Start <= inner.Start && inner.Start <= span.End {
			return offset + inner.Start - span.Start
		}
		offset += span.End - span.Start
	}
	return offset
}

// inline puts a file's text in place of the command that names it, inside a sink.
func (h *Host) inline(source *grammar.Source) {
	h.dropTape()
	if !h.admit(source) {
		return
	}
	for use := h.command.Use; use != nil; use = use.At.Use {
		if use.Name == source.Name {
			h.Report(grammar.IncludeCycle.At(h.command.Span, "this file reads itself: "+source.Name))
			return
		}
	}
	span := grammar.Span{Source: source, End: len(source.Text), Use: &grammar.Use{Name: source.Name, At: h.command.Span}}
	if strings.HasPrefix(source.Text, grammar.ByteOrderMark) {
		span.Start = len(grammar.ByteOrderMark)
	}
	s := tex.NewScanner(grammar.Text{span})
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.String() == `\endinput` {
			span.End = token.Start
			break
		}
	}
	h.in.Push(grammar.Text{span})
}

func (h *Host) includeOnly(tex.Token) {
	list, known := h.readName(h.in)
	if known && h.under == nil {
		h.preamble.includeOnly = commaList(strings.NewReplacer(".tex", "", `"`, "").Replace(list))
	}
}

func (h *Host) isExcluded(asked string) bool {
	only := h.preamble.includeOnly
	return only != nil && !slices.Contains(only, strings.TrimSuffix(asked, ".tex"))
}

// readExcluded reads a chapter that \includeonly leaves out. TeX will not see its
// settings or its mistakes, but other chapters may refer to what it names.
func (h *Host) readExcluded(found files.Found, asked inclusion) *output.File {
	wasMuted, errorsBefore, groups := h.log.muted, h.log.mutedErrors, len(h.groups)
	h.log.muted = true
	h.openGroup(`\include`, h.command.Span)
	file := h.readFile(found, asked.kind, asked.importPath)
	h.closeGroups(groups)
	h.log.muted = wasMuted
	switch {
	case h.isPublished():
		file.Parts = nil
	case h.log.mutedErrors > errorsBefore:
		file.Parts = []output.Part{output.Written(grammar.Whole(found.Source))}
	}
	return file
}
