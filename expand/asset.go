package expand

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// An assetCommand reads a file that is not TeX to us.
type assetCommand struct {
	// extensions are tried in turn; "" is the name as written.
	extensions []string
	// skip is the number of arguments before the name.
	skip int
	// list says that several names stand between commas.
	list bool
	// installed says that the file usually comes with TeX.
	installed bool
}

var (
	pictureFile = assetCommand{extensions: []string{"", ".pdf", ".png", ".jpg", ".jpeg", ".eps", ".PDF", ".PNG", ".JPG", ".JPEG", ".mps"}}
	exactFile   = assetCommand{extensions: []string{""}}

	assetCommands = map[string]assetCommand{
		"includegraphics": pictureFile, "pgfimage": pictureFile, "includepdf": pictureFile,
		"pgfdeclareimage": {extensions: pictureFile.extensions, skip: 1},
		"includesvg":      {extensions: []string{"", ".svg"}},
		"addbibresource":  exactFile, "lstinputlisting": exactFile, "verbatiminput": exactFile, "VerbatimInput": exactFile,
		"inputminted":       {extensions: []string{""}, skip: 1},
		"bibliography":      {extensions: []string{".bib", ""}, list: true},
		"bibliographystyle": {extensions: []string{".bst"}, installed: true},
	}
)

func (x *interpreter) graphicsPath(tex.Token) {
	list, _ := x.in.Group()
	x.graphicsPaths = x.folderList(list)
}

// asset finds the files of a command such as \includegraphics.
func (x *interpreter) asset(token tex.Token) {
	if !x.Assets || x.silent {
		return
	}
	command := assetCommands[token.Name()]
	x.in.Accept("*")
	x.in.Between("<", ">")
	x.in.Optional()
	for range command.skip {
		x.in.Group()
	}
	ahead := *x.in
	if _, closed := ahead.Group(); !closed {
		return
	}
	x.in.Accept("{")
	x.flush()
	for more := true; more; {
		var name, written, separator grammar.Text
		name, written, separator, more = x.listItem(command.list)
		x.assetFiles(command, name, written)
		x.write(separator)
	}
}

// assetsIn finds the files that a value for TeX names, such as a mark's picture.
func (x *interpreter) assetsIn(value string) {
	text := grammar.Generated(value, x.command.Span)
	if !x.Assets || x.macros.EffectsOf(text)&macro.Embeds == 0 {
		return
	}
	in, outer, command, s := x.in, x.sink, x.command, tex.NewScanner(text)
	x.in, x.sink = &s, &sink{}
	x.run()
	for _, part := range x.sink.parts {
		if r, ok := part.(*board.Reference); ok {
			r.Name = nil
			x.file.assets = append(x.file.assets, r)
		}
	}
	x.in, x.sink, x.command = in, outer, command
}

// assetFiles refers to a picture in each format that exists, since engines prefer different ones.
func (x *interpreter) assetFiles(command assetCommand, name, written grammar.Text) {
	expanded, known := x.macros.TryExpand(name)
	base := strings.Trim(strings.NewReplacer(`"`, "", "{", "", "}", "").Replace(expanded.String()), grammar.Blanks)
	prefixes := slices.Concat(x.searchPath(), x.graphicsPaths)
	found := false
	for _, extension := range command.extensions {
		if file, ok := x.locate([]string{base + extension}, prefixes); ok && known {
			r := &board.Reference{Kind: board.Asset, Implied: extension, Asked: file.asked, Path: file.path}
			if !found {
				r.Name = written
			}
			x.emit(r)
			found = true
		}
	}
	if !found {
		x.write(written)
	}
	if !found && !command.installed && !strings.HasPrefix(base, "example-") {
		x.report(grammar.NotExported.At(name.Place(), "gobantex cannot find the file "+grammar.Quote(name.String())+", so it is not exported").
			WithFix("copy it by hand, unless it comes with TeX"))
	}
}
