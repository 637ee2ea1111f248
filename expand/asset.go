package expand

import (
	"fmt"
	"path"
	"path/filepath"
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

// pass returns a value that TeX evaluates, such as a mark's text, and finds the files that it names.
func (x *interpreter) pass(written grammar.Text) string {
	value := x.macros.Pass(written)
	if !x.Assets {
		return value
	}
	text := grammar.Generated(value, x.command.Span)
	if x.macros.EffectsOf(text)&macro.Embeds == 0 {
		return value
	}
	var renamed strings.Builder
	for _, part := range x.cutAtAssets(text) {
		switch part := part.(type) {
		case board.Written:
			renamed.WriteString(tex.Flatten(grammar.Text(part)))
		case *board.Reference:
			renamed.WriteString(x.settleAsset(part))
		}
	}
	return renamed.String()
}

// cutAtAssets reads the commands that name files, and the macros that hold them.
// All else in text is left to TeX: it must not act on the board that is open.
func (x *interpreter) cutAtAssets(text grammar.Text) []board.Part {
	in, outer, command, s := x.in, x.sink, x.command, tex.NewScanner(text)
	defer func() { x.in, x.sink, x.command = in, outer, command }()
	x.in, x.sink = &s, &sink{}
	for token := s.Next(); token.Kind != tex.EOF && !x.stopped; token = s.Next() {
		if token.Kind != tex.Command || x.macros.EffectsOfName(token.Name())&macro.Embeds == 0 {
			continue
		}
		x.command = token
		if m := x.macros.Lookup(token.Name()); m == nil {
			x.asset(token)
		} else if m.Obstacle() == "" && !isInside(token.Span, m) {
			x.replace(token)
			x.expandMacro(m, token)
		}
	}
	x.flush()
	return x.sink.parts
}

// settleAsset gives a file that a value names its place in the exported tree, and returns what
// to write for it. A value is a string, in which no later stage could rename the file.
func (x *interpreter) settleAsset(r *board.Reference) string {
	name := r.Name.String()
	if !filepath.IsLocal(r.Asked) || strings.Contains(r.Asked, "/../") {
		if !slices.Contains(x.assetFolders, path.Dir(r.Path)) {
			x.assetFolders = append(x.assetFolders, path.Dir(r.Path))
		}
		r.Asked = fmt.Sprintf("gobantex-pictures-%d/%s", slices.Index(x.assetFolders, path.Dir(r.Path))+1, path.Base(r.Asked))
		if name != "" {
			name = strings.TrimSuffix(r.Asked, r.Implied)
		}
	}
	r.Name = nil
	x.file.assets = append(x.file.assets, r)
	return name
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
