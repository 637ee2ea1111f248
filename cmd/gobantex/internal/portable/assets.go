package portable

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/grammar"
)

// This file helps pandoc with pictures: to find the author's, and to describe the boards.

// withPicturesNamed gives each picture of the author's its whole path, since pandoc follows no \graphicspath and tries no extension.
// Of several formats it takes one that a screen can show.
func withPicturesNamed(parts page.Parts) page.Parts {
	var renamed page.Parts
	for i, part := range parts {
		written, isInclusion := part.(*page.Inclusion)
		if !isInclusion || written.Kind != page.Asset || written.Name.Len() == 0 || !pandoc.IsPicture(written.Path) {
			renamed = append(renamed, part)
			continue
		}
		named, copied := *formatForScreen(parts[i:]), *written
		named.Name, named.Implied = grammar.Generated(path.Clean(named.Asked), written.Name.Place()), ""
		copied.Name = nil
		renamed = append(renamed, &named, &copied)
	}
	return renamed
}

// formatForScreen looks through the formats of a picture, with which some parts start.
func formatForScreen(parts page.Parts) *page.Inclusion {
	first, _ := parts[0].(*page.Inclusion)
	for _, part := range parts {
		format, isInclusion := part.(*page.Inclusion)
		if !isInclusion || !pandoc.IsFormatOf(format, first) {
			break
		}
		if pandoc.MediaType(format.Path) != "" {
			return format
		}
	}
	return first
}

// FilterName is that of the file which Filter fills.
const FilterName = "gobantex.lua"

// Filter returns one for pandoc. It gives the language, and the descriptions of the boards, which pandoc 2 does not read from LaTeX.
func (c *Converter) Filter() []byte {
	var filter strings.Builder
	filter.WriteString("-- Written by gobantex. Give it to pandoc with --lua-filter.\nlocal descriptions = {\n")
	for _, name := range slices.Sorted(maps.Keys(c.descriptions)) {
		fmt.Fprintf(&filter, "  [%s] = %s,\n", inLua(name), inLua(c.descriptions[name]))
	}
	fmt.Fprintf(&filter, `}
function Image(image)
  local description = descriptions[image.src]
  if description then image.caption = {pandoc.Str(description)} end
  return image
end
function Meta(meta)
  meta.lang = meta.lang or %s
  return meta
end
`, inLua(c.language))
	return []byte(filter.String())
}

var luaEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")

func inLua(text string) string { return `"` + luaEscapes.Replace(text) + `"` }
