package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file finds the pictures, bibliographies and listings that an exported document must take along.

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
	pictureExtensions = []string{"", ".pdf", ".png", ".jpg", ".jpeg", ".eps", ".PDF", ".PNG", ".JPG", ".JPEG", ".mps"}
	noExtension       = []string{""}

	assetCommands = map[string]assetCommand{
		"includegraphics":   {extensions: pictureExtensions},
		"pgfimage":          {extensions: pictureExtensions},
		"includepdf":        {extensions: pictureExtensions},
		"pgfdeclareimage":   {extensions: pictureExtensions, skip: 1},
		"includesvg":        {extensions: []string{"", ".svg"}},
		"addbibresource":    {extensions: noExtension},
		"lstinputlisting":   {extensions: noExtension},
		"verbatiminput":     {extensions: noExtension},
		"VerbatimInput":     {extensions: noExtension},
		"inputminted":       {extensions: noExtension, skip: 1},
		"bibliography":      {extensions: []string{".bib", ""}, list: true},
		"bibliographystyle": {extensions: []string{".bst"}, installed: true},
	}
)

func (h *Host) graphicsPath(tex.Token) {
	list, _ := h.in.Group()
	h.preamble.graphicsPaths = h.folderList(list)
}

// asset finds the files of a command such as \includegraphics.
func (h *Host) asset(token tex.Token) {
	if !h.options.Assets || h.silent || h.probed(true) {
		return
	}
	command := assetCommands[token.Name()]
	h.in.Accept("*")
	h.in.Between("<", ">")
	h.in.Optional()
	for range command.skip {
		h.in.Group()
	}
	ahead := *h.in
	_, closed := ahead.Group()
	if !closed {
		return
	}
	h.in.Accept("{")
	h.keepTape()
	for more := true; more; {
		var item listItem
		item, more = h.readListItem(command.list)
		h.referToAsset(command, item)
		h.write(item.separator)
	}
}

// referToAsset refers to a file in each format that exists, since engines prefer different ones.
func (h *Host) referToAsset(command assetCommand, item listItem) {
	expanded, known := h.macros.TryExpand(item.name)
	name := strings.NewReplacer(`"`, "", "{", "", "}", "").Replace(expanded.String())
	name = strings.Trim(name, grammar.Blanks)
	prefixes := slices.Concat(h.searchPath(), h.preamble.graphicsPaths)
	referred := false
	for _, extension := range command.extensions {
		found, exists := h.options.Files.Find([]string{name + extension}, prefixes)
		if !exists || !known {
			continue
		}
		r := &output.Reference{Kind: output.Asset, Implied: extension, Asked: found.Asked, Path: found.Path}
		if !referred {
			r.Name = item.written
		}
		h.emit(r)
		referred = true
	}
	if referred {
		return
	}
	h.write(item.written)
	if !command.installed && !strings.HasPrefix(name, "example-") { // example-image comes with TeX
		message := "gobantex cannot find the file " + grammar.Quote(item.name.String()) + ", so it is not exported"
		h.Report(grammar.NotExported.At(item.name.Place(), message).WithFix("copy it by hand, unless it comes with TeX"))
	}
}

// exportPictures finds the files that an option's value names. A value is a string, in
// which no later stage could rename a file, so it gets their final names here.
func (h *Host) exportPictures(value string) string {
	text := grammar.Generated(value, h.command.Span)
	if !h.options.Assets || h.macros.EffectsOf(text)&macro.Embeds == 0 {
		return value
	}
	inner := h.frameFor(text)
	h.within(inner, h.runAssetCommands)
	var renamed strings.Builder
	for _, part := range inner.out.parts {
		switch part := part.(type) {
		case output.Written:
			renamed.WriteString(tex.Flatten(grammar.Text(part)))
		case *output.Reference:
			renamed.WriteString(h.settlePicture(part))
		}
	}
	return renamed.String()
}

// runAssetCommands is run for only the commands that name files, and the macros that hold them.
func (h *Host) runAssetCommands() {
	for token := h.in.Next(); token.Kind != tex.EOF && !h.log.stopped; token = h.in.Next() {
		if token.Kind != tex.Command || h.macros.EffectsOfName(token.Name())&macro.Embeds == 0 {
			continue
		}
		h.command = token
		m := h.macros.Lookup(token.Name())
		if m == nil {
			h.asset(token)
		} else if m.Obstacle() == "" && !isInside(token.Span, m) {
			h.expandMacro(m, token)
		}
	}
	h.keepTape()
}

// settlePicture gives a file its place in the exported tree, and returns the name to write for it.
func (h *Host) settlePicture(r *output.Reference) string {
	name := r.Name.String()
	inTree, moved := h.options.Files.NameInTree(r.Asked, r.Path)
	if moved && name != "" {
		name = strings.TrimSuffix(inTree, r.Implied)
	}
	r.Asked, r.Name = inTree, nil
	h.file.pictures = append(h.file.pictures, r)
	return name
}

// Exports reports whether the files of pictures are wanted.
func (h *Host) Exports() bool { return h.options.Assets }
