package expand

import (
	"path"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// fileArgument reads a name in braces or, as \input allows, without them.
func (x *interpreter) fileArgument(braceless bool) (written grammar.Text, name string, ok bool) {
	if written, ok = x.in.Group(); !ok && braceless {
		x.in.SkipBlanks()
		rest := x.in.Rest()
		n := strings.IndexAny(rest+" ", grammar.Blanks+`\{}%`)
		if strings.HasPrefix(rest, `"`) {
			n = strings.IndexByte(rest[1:], '"') + 2
		}
		if written, ok = (grammar.Text{x.in.Advance(n)}), n > 1 || n == 1 && rest[0] != '"'; n == 0 {
			written, ok = x.in.Argument()
		}
	}
	expanded, known := x.macros.TryExpand(written)
	return written, strings.Trim(strings.ReplaceAll(expanded.String(), `"`, ""), grammar.Blanks), ok && known
}

// refer puts a reference in place of a name that was just read.
func (x *interpreter) refer(r *board.Reference, name grammar.Text) {
	read := x.in.Take()
	before := 0
	for _, span := range read {
		if first := name[0]; span.Source == first.Source && span.Use == first.Use && span.Start <= first.Start && first.Start <= span.End {
			before += first.Start - span.Start
			break
		}
		before += span.End - span.Start
	}
	after := read.Len()
	if strings.HasSuffix(read.String(), "}") {
		after--
	}
	r.Before, r.Name = read.Slice(0, min(before, after)), read.Slice(min(before, after), after)
	r.After = read.Slice(after, read.Len())
	x.emit(r)
}

func texNames(name string) []string {
	if strings.HasSuffix(name, ".tex") {
		return []string{name}
	}
	return []string{name + ".tex", name}
}

// include carries out \input, \include, \import, \subfile and their kin.
func (x *interpreter) include(token tex.Token) {
	if x.silent && x.Follow {
		return
	}
	command := token.Name()
	x.write(x.in.TakeBefore(token))
	importPath, prefixes := x.file.importPath, x.searchPath()
	r, kind := &board.Reference{Kind: board.Input}, textFile
	imports := strings.HasSuffix(command, "import") || strings.HasSuffix(command, "from")
	folder, ok := "", true
	if imports {
		x.in.Accept("*")
		folder, ok = x.groupArgument(x.in)
	}
	written, name, known := x.fileArgument(command == "input")
	if !ok || !known || name == "" {
		if x.Assets && written.Len() > 0 && !strings.Contains(written.String(), "#") {
			x.report(grammar.NotExported.At(written.Place(), "only TeX can work out this name, so the file is not exported").WithFix("write the name out"))
		}
		return
	}
	if strings.HasPrefix(command, "subfile") {
		folder, name = path.Split(name)
		imports, kind = true, subFile
	}
	if imports {
		if folder != "" && !strings.HasSuffix(folder, "/") {
			folder += "/"
		}
		if !strings.HasPrefix(command, "sub") || isAbsolute(folder) {
			importPath = ""
		}
		importPath += folder
		r.Kind, prefixes = board.Import, []string{importPath}
	}
	if strings.Contains(command, "include") {
		r.Kind, r.Implied = board.Include, ".tex"
	}
	found, ok := x.locate(texNames(name), prefixes)
	if !ok {
		return
	}
	if x.isStrict() {
		x.inline(found.source)
		return
	}
	r.Asked, r.Path = found.asked, found.path
	if listed := strings.TrimSuffix(found.asked, ".tex"); r.Kind == board.Include && x.only != nil && !slices.Contains(x.only, listed) {
		r.File = x.readExcluded(found, kind, importPath)
	} else {
		r.File = x.readFile(found, kind, importPath)
	}
	x.refer(r, written)
}

// inline reads a file into the board or layout that names it.
func (x *interpreter) inline(source *grammar.Source) {
	if x.drop(); !x.admit(source) {
		return
	}
	for use := x.command.Use; use != nil; use = use.At.Use {
		if use.Name == source.Name {
			x.report(grammar.IncludeCycle.At(x.command.Span, "this file reads itself: "+source.Name))
			return
		}
	}
	text := grammar.Whole(source)
	text[0].Start = len(source.Text) - len(strings.TrimPrefix(source.Text, grammar.ByteOrderMark))
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.String() == `\endinput` {
			text[0].End = token.Start
			break
		}
	}
	text[0].Use = &grammar.Use{Name: source.Name, At: x.command.Span}
	x.in.Push(text)
}

// readExcluded reads a chapter that \includeonly leaves out. TeX will not see its
// settings or its mistakes, but other chapters may name its boards.
func (x *interpreter) readExcluded(found located, kind fileKind, importPath string) *board.File {
	muted, errors, groups := x.muted, x.mutedErrors, len(x.groups)
	x.muted = true
	x.openGroup(`\include`, x.command.Span, true)
	file := x.readFile(found, kind, importPath)
	x.closeGroups(groups)
	if x.muted = muted; x.mutedErrors > errors {
		return &board.File{Source: found.source, Parts: []board.Part{board.Written(grammar.Whole(found.source))}}
	}
	return file
}

func commaList(list string) []string {
	items := strings.Split(list, ",")
	for i := range items {
		items[i] = strings.Trim(items[i], grammar.Blanks)
	}
	return items
}

func (x *interpreter) includeOnly(tex.Token) {
	if list, ok := x.groupArgument(x.in); ok && x.under == nil {
		x.only = commaList(strings.NewReplacer(".tex", "", `"`, "").Replace(list))
	}
}
