package pgfgo

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/memory"
)

// withPictures runs a step that compiles options, and then finds the picture files that those name.
// If an export gives any of them another name, it runs the step again with that.
func (p *Package) withPictures(c *host.Call, step func()) {
	named := p.reader.ListPictures(nil, step)
	if named.Values == nil && named.Images == nil {
		return
	}
	renamed := map[string]string{}
	for _, value := range named.Values {
		renamed[value] = c.ExportPictures(value)
	}
	for _, name := range named.Images {
		c.DependOn(func() memory.Stamp { return memory.Of(p.loadImage(c, name, renamed)) })
	}
	if p.reader.Exports {
		p.reader.ListPictures(renamed, step)
	}
}

// loadImage makes the file of a key "image" known to the boards, and enters its name in an export. It returns the file's bytes, if any.
func (p *Package) loadImage(c *host.Call, name string, renamed map[string]string) string {
	found, exists := c.FindPicture(name)
	if !exists && strings.HasPrefix(name, "pgfgo-") {
		return "" // it is one of our own drawings, or else TeX will say that it is missing
	}
	const command = `\includegraphics{`
	renamed[name] = strings.TrimSuffix(strings.TrimPrefix(c.ExportPictures(command+name+"}"), command), "}")
	if !exists {
		return ""
	}
	width, height := files.SizeOfPicture(found.Source.Text)
	p.initial.ImageFiles[renamed[name]] = board.ImageFile{Data: found.Source.Text, Width: width, Height: height}
	return found.Source.Text
}
