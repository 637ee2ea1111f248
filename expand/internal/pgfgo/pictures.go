package pgfgo

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/host"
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
		found, exists := c.FindPicture(name)
		if !exists && strings.HasPrefix(name, "pgfgo-") {
			continue // it is one of our own drawings, or else TeX will say that it is missing
		}
		const command = `\includegraphics{`
		renamed[name] = strings.TrimSuffix(strings.TrimPrefix(c.ExportPictures(command+name+"}"), command), "}")
		if exists {
			width, height := files.SizeOfPicture(found.Source.Text)
			p.initial.ImageFiles[renamed[name]] = board.ImageFile{Data: found.Source.Text, Width: width, Height: height}
		}
	}
	if p.reader.Exports {
		p.reader.ListPictures(renamed, step)
	}
}
