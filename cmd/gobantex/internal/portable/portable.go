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
	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/expand/scene"
)

// pictureFolder is where the pictures lie in the exported tree.
const pictureFolder = "gobantex-pictures"

// A Converter converts one document.
type Converter struct {
	set *pictures.Set
	// names are those that "render" gives to the boards.
	names map[*board.Board]string
	// inline has the files of pictures in running text, by their content.
	inline    map[string]string
	numbering *page.Numbering
	alphabet  *page.Alphabet
	// counts are those at the latest figure.
	counts page.Counts
	// labels are those of all figures.
	labels map[string]bool
	// hasPrelude says that the commands of that are defined.
	hasPrelude bool
	// descriptions has that of each picture, by its file.
	descriptions map[string]string
	language     string
}

// Convert returns the main file with no board and no layout left in it, and adds their pictures to a set.
// Once that is written out, each file must go through Resolve.
func Convert(document *expand.Result, set *pictures.Set) (*page.File, *Converter) {
	c := &Converter{set: set, names: map[*board.Board]string{}, inline: map[string]string{}, descriptions: map[string]string{}}
	c.alphabet, c.language = document.Main.Alphabet, document.Vocabulary.Language
	c.numbering = page.NumberFigures(document.Main)
	for _, subject := range pictures.Of(document) {
		c.names[subject.Board] = subject.Name
	}
	c.labels = map[string]bool{}
	for f := range page.Figures(document.Main.Parts) {
		for _, label := range f.Labels {
			c.labels[label] = true
		}
	}
	return c.file(document.Main), c
}

// Resolve finishes the text of a file. It mends the author's own TeX, which no value looks into.
func (c *Converter) Resolve(text []byte) []byte {
	text = bytes.ReplaceAll(text, []byte(`}\\*`), []byte(`}\\`)) // pandoc would print the star after a picture
	return pandoc.WithPlainNames(c.withCitations(c.withPageReferences(text)))
}

func (c *Converter) file(f *page.File) *page.File {
	if f == nil {
		return nil
	}
	return &page.File{Source: f.Source, Parts: c.parts(f.Parts), Alphabet: f.Alphabet}
}

func (c *Converter) parts(parts page.Parts) page.Parts {
	var plain page.Parts
	for _, part := range withPicturesNamed(parts) {
		switch part := part.(type) {
		case page.Written:
			plain = append(plain, part)
		case page.TeX:
			plain = append(plain, c.source(string(part)))
		case *page.Group:
			plain = append(plain, c.parts(part.Parts)...)
		case *page.Prelude:
			if part.Needed && !part.Fragment {
				plain = append(plain, page.TeX(prelude))
				c.hasPrelude = true
			}
		case *page.Inclusion:
			converted := *part
			converted.File, converted.Checks = c.file(part.File), nil
			plain = append(plain, &converted)
		case page.Picture:
			plain = append(plain, c.picture(part.Board, nil))
		case *page.Graph:
			plain = append(plain, c.picture(part.Frame, part))
		case *page.Animation:
			for _, f := range part.Frames[max(0, len(part.Frames)-1):] { // the last stands for all
				plain = append(plain, c.figure(f)...)
			}
		case *page.Layout:
			for _, f := range part.Figures {
				plain = append(plain, c.figure(f)...)
			}
		case *page.Sheet:
			for _, f := range part.AllFigures() {
				plain = append(plain, c.figure(f)...)
			}
		case *page.Passage:
			plain = append(plain, c.passage(part)...)
		default:
			plain = append(plain, c.text(part)...)
		}
	}
	return plain
}

// picture returns the command that includes a board, or a graph in its frame.
func (c *Converter) picture(b *board.Board, graph *page.Graph) page.TeX {
	picture := c.set.Draw(pictures.Subject{Board: b.WithoutQuotedLegend(), Graph: graph})
	if picture == nil {
		return ""
	}
	name, isBoard := c.names[b]
	if isBoard {
		name = c.set.AddPicture(pictureFolder+"/"+name, picture)
	} else {
		content := string(picture.SVG())
		if c.inline[content] == "" {
			c.inline[content] = c.set.AddPicture(fmt.Sprintf("%s/text/%03d", pictureFolder, len(c.inline)+1), picture)
		}
		name = c.inline[content]
	}
	c.descriptions[name] = picture.Description
	description := c.alphabet.Encode(strings.Map(withoutSpecials, picture.Description))
	command := `\includegraphics[width=` + scene.Number(picture.Width) + "pt,alt={" + description + "}]{" + name + "}"
	if picture.Depth != 0 {
		command = `\raisebox{` + scene.Number(-picture.Depth) + "pt}{" + command + "}"
	}
	return page.TeX(command)
}

// withoutSpecials drops what TeX and pandoc would read differently in the value of a key.
func withoutSpecials(r rune) rune {
	if strings.ContainsRune(`\{}%#$&^_~[]`, r) {
		return -1
	}
	return r
}

// passage sets each figure on its own, and its text below it.
func (c *Converter) passage(p *page.Passage) page.Parts {
	parts := c.between(`\par`, p.Opening, `\par`)
	for _, e := range p.Entries {
		parts = append(parts, c.figure(e.Figure)...)
		parts = append(parts, c.between("", page.WithoutLeads(e.Text), `\par`)...)
	}
	return append(parts, page.TeX("{}"))
}

// figure sets a board and its caption centred, and its comments as paragraphs below.
func (c *Converter) figure(f *page.Figure) page.Parts {
	parts := c.between(`\par\begin{center}`, f.Before, "")
	c.counts = c.numbering.At(f)
	for _, line := range f.Head {
		parts = append(parts, c.between("", line, `\par`)...)
	}
	parts = append(parts, c.picture(f.Board, nil))
	for _, label := range f.Labels {
		parts = append(parts, c.either(`\label{`+label+"}", anchor(label)))
	}
	if f.Number.Kind != "" {
		parts = append(parts, c.either("", anchor(c.anchorOf(f))))
	}

	caption := f.Title()
	if f.Number.Kind != "" {
		caption = append(page.Parts{page.Strong{Content: f.Number.Name}, page.Space + f.Number.Moves + page.Space}, caption...)
	}
	for _, line := range append([]page.Parts{caption}, f.Notes...) {
		if len(line) > 0 {
			parts = append(parts, c.between(`\par`, line, "")...)
		}
	}
	parts = append(parts, page.TeX(`\end{center}`))
	for _, text := range []page.Parts{f.Comments, f.Closing} {
		if len(text) > 0 {
			parts = append(parts, c.between("", text, `\par`)...)
		}
	}
	return parts
}
