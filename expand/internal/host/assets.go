package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file finds the pictures, bibliographies and listings that an exported document must take along.

// assets is the part that finds them.
type assets struct {
	core interface {
		reader
		tape
		place
		probed(reads bool) bool
		readListItem(atCommas bool) (item listItem, more bool)
		runOnly(macro.Effects, grammar.Text) []output.Part
	}
	macros   *macro.Table
	options  *Options
	includes *includes

	graphicsPaths []string
}

func (a *assets) snapshot() snapshot { return snapshotOf(&a.graphicsPaths) }

func assetCommands() []entry[*assets] {
	return []entry[*assets]{
		{macro.Embeds, (*assets).asset, namesIn(assetsByCommand)},
		{macro.Defines, (*assets).graphicsPath, "graphicspath"},
	}
}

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

	assetsByCommand = map[string]assetCommand{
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

func (a *assets) graphicsPath(tex.Token) {
	list, _ := a.core.input().Group()
	a.graphicsPaths = a.includes.folderList(list)
}

// picturePath returns the prefixes that TeX tries before the name of a picture, in turn.
func (a *assets) picturePath() []string {
	return slices.Concat(a.includes.searchPath(), a.graphicsPaths)
}

// asset finds the files of a command such as \includegraphics.
func (a *assets) asset(token tex.Token) {
	if !a.options.Assets || a.core.isSilent() || a.core.probed(true) {
		return
	}
	command := assetsByCommand[token.Name()]
	a.core.input().Accept("*")
	a.core.input().Between("<", ">")
	a.core.input().Optional()
	for range command.skip {
		a.core.input().Group()
	}
	ahead := *a.core.input()
	_, closed := ahead.Group()
	if !closed {
		return
	}
	a.core.input().Accept("{")
	a.core.keepTape()
	for more := true; more; {
		var item listItem
		item, more = a.core.readListItem(command.list)
		a.referToAsset(command, item)
		a.core.write(item.separator)
	}
}

// referToAsset refers to a file in each format that exists, since engines prefer different ones.
func (a *assets) referToAsset(command assetCommand, item listItem) {
	expanded, known := a.macros.TryExpand(item.name)
	name := strings.NewReplacer(`"`, "", "{", "", "}", "").Replace(expanded.String())
	name = strings.Trim(name, grammar.Blanks)
	prefixes := a.picturePath()
	var referred []string
	for _, extension := range command.extensions {
		found, exists := a.options.Files.Find([]string{name + extension}, prefixes)
		if !exists || !known || slices.Contains(referred, found.Path) { // cover.PNG finds cover.png again
			continue
		}
		r := &output.Reference{Kind: output.Asset, Implied: extension, Asked: found.Asked, Path: found.Path}
		if referred == nil {
			r.Name = item.written
		}
		a.core.emit(r)
		referred = append(referred, found.Path)
	}
	if referred != nil {
		return
	}
	a.core.write(item.written)
	if !command.installed && !strings.HasPrefix(name, "example-") { // example-image comes with TeX
		message := "gobantex cannot find the file " + grammar.Quote(item.name.String()) + ", so it is not exported"
		a.core.Report(grammar.NotExported.At(item.name.Place(), message).WithFix("copy it by hand, unless it comes with TeX"))
	}
}

// exportPictures finds the files that an option's value names. A value is a string, in
// which no later stage could rename a file, so it gets their final names here.
func (a *assets) exportPictures(value string) string {
	text := grammar.Generated(value, a.core.here())
	if !a.options.Assets || a.macros.EffectsOf(text)&macro.Embeds == 0 {
		return value
	}
	var renamed strings.Builder
	for _, part := range a.core.runOnly(macro.Embeds, text) {
		switch part := part.(type) {
		case output.Written:
			renamed.WriteString(tex.Flatten(grammar.Text(part)))
		case *output.Reference:
			renamed.WriteString(a.settlePicture(part))
		}
	}
	return renamed.String()
}

// settlePicture gives a file its place in the exported tree, and returns the name to write for it.
func (a *assets) settlePicture(r *output.Reference) string {
	name := r.Name.String()
	inTree := files.NameInTree(r.Asked)
	isMoved := strings.Contains(r.Asked, "../") || files.IsAbsolute(r.Asked)
	if isMoved && name != "" {
		name = strings.TrimSuffix(inTree, r.Implied)
	}
	r.Asked, r.Name = inTree, nil
	a.core.currentFile().pictures = append(a.core.currentFile().pictures, r)
	return name
}
