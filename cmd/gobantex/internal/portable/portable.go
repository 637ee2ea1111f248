// Package portable turns an expanded document into plain LaTeX with picture files, which
// converters such as pandoc can read.
package portable

import (
	"bytes"
	"fmt"
	"strings"

	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// Folder is where the pictures lie in the exported tree.
const Folder = "gobantex-pictures"

// A Converter converts one document.
type Converter struct {
	set *pictures.Set
	// names are those that "render" gives to the boards.
	names map[*board.Board]string
	// inline has the files of pictures in running text, by their content.
	inline map[string]string
	numbering
}

// Convert returns the main file with no board and no layout left in it, and adds their pictures to a set.
// Once that is written out, each file must go through Resolve.
func Convert(document *expand.Result, set *pictures.Set) (*board.File, *Converter) {
	c := &Converter{set: set, names: map[*board.Board]string{}, inline: map[string]string{}, numbering: newNumbering()}
	all := pictures.Of(document)
	for i, name := range pictures.Names(all) {
		c.names[all[i]] = name
	}
	return c.file(document.Main), c
}

// Resolve finishes the text of a file, once all figures have their numbers.
func (c *Converter) Resolve(text []byte) []byte {
	text = bytes.ReplaceAll(text, []byte(`}\\*`), []byte(`}\\`)) // pandoc would print the star after a picture
	return withPlainNames(c.withReferences(text))
}

func (c *Converter) file(f *board.File) *board.File {
	if f == nil {
		return nil
	}
	return &board.File{Source: f.Source, Parts: c.parts(f.Parts)}
}

func (c *Converter) parts(parts []board.Part) []board.Part {
	var plain []board.Part
	for _, part := range parts {
		switch part := part.(type) {
		case board.Written:
			plain = append(plain, part)
		case board.TeX:
			plain = append(plain, board.TeX(c.plainTeX(string(part))))
		case *board.Group:
			plain = append(plain, c.parts(part.Parts)...)
		case *board.Prelude:
			if part.Needed && !part.Fragment {
				plain = append(plain, board.TeX(prelude))
			}
		case *board.Reference:
			converted := *part
			converted.File, converted.Checks = c.file(part.File), nil
			plain = append(plain, &converted)
		case *board.Board:
			plain = append(plain, c.picture(part))
		case *board.Animation:
			for _, f := range part.Frames[max(0, len(part.Frames)-1):] { // the last stands for all
				plain = append(plain, c.figure(f)...)
			}
		case *board.Layout:
			for _, f := range part.Figures {
				plain = append(plain, c.figure(f)...)
			}
		}
	}
	return plain
}

// picture returns the command that includes a board.
func (c *Converter) picture(b *board.Board) board.TeX {
	drawn := *b
	if !b.PrintsLegend() { // the text has the notes
		drawn.Legend = nil
	}
	picture := c.set.Draw(&drawn)
	if picture == nil {
		return ""
	}
	name, isBoard := c.names[b]
	if isBoard {
		name = c.set.AddPicture(Folder+"/"+name, picture)
	} else {
		content := string(picture.SVG())
		if c.inline[content] == "" {
			c.inline[content] = c.set.AddPicture(fmt.Sprintf("%s/text/%03d", Folder, len(c.inline)+1), picture)
		}
		name = c.inline[content]
	}
	description := strings.Map(withoutSpecials, picture.Description)
	command := `\includegraphics[width=` + scene.Number(picture.Width) + "pt,alt={" + description + "}]{" + name + "}"
	if picture.Depth != 0 {
		command = `\raisebox{` + scene.Number(-picture.Depth) + "pt}{" + command + "}"
	}
	return board.TeX(command)
}

// withoutSpecials drops what TeX and pandoc would read differently in the value of a key.
func withoutSpecials(r rune) rune {
	if strings.ContainsRune(`\{}%#$&^_~[]`, r) {
		return -1
	}
	return r
}

// figure sets a board and its caption centred, and its comments as paragraphs below.
func (c *Converter) figure(f board.Figure) []board.Part {
	parts := append([]board.Part{board.TeX(`\par\begin{center}`)}, c.parts(f.Before)...)
	name := c.count(f)
	for _, label := range f.Labels {
		parts = append(parts, board.TeX(`\label{`+label+"}"))
	}
	parts = append(parts, c.picture(f.Board))
	if name != "" {
		parts = append(parts, board.TeX(`\par\textbf{`+name+"} "+f.Number.Moves+" "))
	}
	for i, line := range f.Caption {
		if i > 0 || name == "" {
			parts = append(parts, board.TeX(`\par`))
		}
		parts = append(parts, c.parts(line)...)
	}
	parts = append(parts, board.TeX(`\end{center}`))
	for _, text := range [][]board.Part{f.Comments, f.Closing} {
		if len(text) > 0 {
			parts = append(append(parts, c.parts(text)...), board.TeX(`\par`))
		}
	}
	return parts
}
