package image

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"math"
	"strconv"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/image/internal/typeset"
	"gobantex/expand/scene"
)

// SVG returns the picture as a file that stands alone. Each id starts with a checksum of the
// drawing, so that among pictures in one page an id means the same wherever it is defined.
func (p *Picture) SVG() []byte {
	w := newSVGWriter(spareParts.Get().(*svgParts), idPrefix)
	defer spareParts.Put(w.svgParts)
	w.definitions.Reset()
	w.body.Reset()
	w.definitions.WriteString("<defs>\n")
	w.layers(p.layers)
	w.definitions.WriteString("</defs>\n")
	w.definitions.Write(w.body.Bytes())
	drawing := w.definitions.Bytes()
	prefix := "g" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(drawing)), 36) + "-"

	var out bytes.Buffer
	const headSize = 300
	out.Grow(headSize + len(p.title) + len(p.Description) + len(drawing) + len(prefix)*bytes.Count(drawing, []byte(idPrefix)))
	const toCSS = 72 / pointsPerInch
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width="%spt" height="%spt" viewBox="0 0 %s %s" stroke-miterlimit="10">`+"\n",
		decimal(p.Width*toCSS), decimal(p.Height*toCSS), decimal(p.Width), decimal(p.Height))
	for _, element := range [][2]string{{"title", p.title}, {"desc", p.Description}} {
		out.WriteString("<" + element[0] + ">")
		_ = xml.EscapeText(&out, []byte(element[1])) // a buffer does not fail
		out.WriteString("</" + element[0] + ">\n")
	}
	separator := ""
	for piece := range bytes.SplitSeq(drawing, []byte(idPrefix)) {
		out.WriteString(separator)
		out.Write(piece)
		separator = prefix
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

// idPrefix holds the place of the checksum.
const idPrefix = "\x00"

type svgParts struct{ definitions, body bytes.Buffer }

// spareParts lets pictures share their scratch memory, since fresh memory takes a quarter of a book's time.
var spareParts = sync.Pool{New: func() any { return new(svgParts) }}

type svgWriter struct {
	*svgParts
	// prefix starts each id, and count numbers them.
	prefix string
	count  int
	// classOf, if set, returns the class of all that stands on a point, or nothing.
	classOf func(board.Point) string
	// sprites and glyphs have the ids of those that are defined.
	sprites map[*sprite]string
	glyphs  map[*typeset.Glyph]string
	photos  map[*photo]string
}

func newSVGWriter(parts *svgParts, prefix string) *svgWriter {
	return &svgWriter{svgParts: parts, prefix: prefix, sprites: map[*sprite]string{}, glyphs: map[*typeset.Glyph]string{}, photos: map[*photo]string{}}
}

func (w *svgWriter) layers(layers []layer) {
	for _, l := range layers {
		if l.sprite != nil {
			w.copies(l)
		} else {
			w.letters(l)
		}
	}
}

// define adds an element to the definitions, and returns its id. rest is all after its name.
func (w *svgWriter) define(element, rest string) string {
	id := w.prefix + strconv.FormatInt(int64(w.count), 36)
	w.count++
	for _, piece := range [...]string{"<", element, ` id="`, id, `"`, rest, "\n"} {
		w.definitions.WriteString(piece)
	}
	return id
}

// use puts a copy of something that is defined. It belongs to a point, unless that is zero.
func (w *svgWriter) use(id string, at point, on board.Point) {
	var buffer [96]byte
	tag := append(append(buffer[:0], `<use xlink:href="#`...), id...)
	tag = appendDecimal(append(tag, `" x="`...), at.x)
	tag = appendDecimal(append(tag, `" y="`...), at.y)
	w.body.Write(tag)
	class := ""
	if w.classOf != nil {
		class = w.classOf(on)
	}
	if class != "" {
		w.body.WriteString(`" class="`)
		w.body.WriteString(class)
	}
	w.body.WriteString(`"/>`)
}

func (w *svgWriter) copies(l layer) {
	id := w.idOf(l.sprite)
	for i, at := range l.places {
		var on board.Point
		if l.on != nil {
			on = l.on[i]
		}
		w.use(id, at, on)
	}
	w.body.WriteByte('\n')
}

// idOf defines a sprite, unless that has been done.
func (w *svgWriter) idOf(s *sprite) string {
	if w.sprites[s] != "" {
		return w.sprites[s]
	}
	content := ">"
	if clip := s.clip; clip != nil {
		size := clip.high.minus(clip.low)
		id := w.define("clipPath", fmt.Sprintf(`><rect x="%s" y="%s" width="%s" height="%s"/></clipPath>`,
			decimal(clip.low.x), decimal(clip.low.y), decimal(math.Abs(size.x)), decimal(math.Abs(size.y))))
		content = ` clip-path="url(#` + id + `)">`
	}
	content += w.figures(s.figures)
	w.sprites[s] = w.define("g", content+"</g>")
	return w.sprites[s]
}

func (w *svgWriter) figures(figures []figure) string {
	var content strings.Builder
	for _, f := range figures {
		switch {
		case f.photo != nil:
			content.WriteString(w.photo(f))
		case f.inside != nil:
			clip := w.define("clipPath", `><path d="`+pathData(f.path)+`"/></clipPath>`)
			content.WriteString(`<g clip-path="url(#` + clip + `)">` + w.figures(f.inside) + "</g>")
		default:
			content.WriteString(`<path d="` + pathData(f.path) + `"` + w.paintOf(f) + "/>")
		}
	}
	return content.String()
}

// letters places glyphs in their own units, which need no decimals.
func (w *svgWriter) letters(l layer) {
	fmt.Fprintf(&w.body, `<g transform="scale(%.6g %.6g)"%s>`, l.scale.x, l.scale.y, inkAttributes("fill", l.ink))
	for _, letter := range l.letters {
		if w.glyphs[letter.glyph] == "" {
			w.glyphs[letter.glyph] = w.define("path", ` d="`+letter.data+`"/>`)
		}
		w.use(w.glyphs[letter.glyph], point{math.Round(letter.at.x / l.scale.x), math.Round(letter.at.y / l.scale.y)}, letter.on)
	}
	w.body.WriteString("</g>\n")
}

func (w *svgWriter) paintOf(f figure) string {
	if f.hatch != nil {
		return ` fill="url(#` + w.pattern(*f.hatch, f.ink) + `)"`
	}
	if f.pen == nil {
		return inkAttributes("fill", f.ink)
	}
	attributes := ` fill="none"` + inkAttributes("stroke", f.ink) + ` stroke-width="` + decimal(f.pen.width) + `"`
	if f.pen.round {
		attributes += ` stroke-linecap="round" stroke-linejoin="round"`
	}
	if f.pen.gap > 0 {
		attributes += ` stroke-dasharray="` + decimal(f.pen.dash) + " " + decimal(f.pen.gap) + `"`
	}
	return attributes
}

// pattern defines a tile of many lines or dots, since renderers blur the seams of a small one.
func (w *svgWriter) pattern(h hatch, in ink) string {
	const perSide = 8
	side := decimal(perSide * h.distance)
	tile := figure{ink: in, pen: &pen{width: h.width}}
	for i := range perSide {
		y := (float64(i) + 0.5) * h.distance
		start := point{0, y}
		if h.dots {
			start.x, tile.pen.round, tile.pen.gap = h.distance/2, true, h.distance
		}
		tile.path = append(tile.path, step{verb: moveTo, to: start}, step{verb: lineTo, to: point{perSide * h.distance, y}})
	}
	return w.define("pattern", fmt.Sprintf(` patternUnits="userSpaceOnUse" width="%s" height="%s" patternTransform="rotate(%s)"><path d="%s"%s/></pattern>`,
		side, side, decimal(-h.degrees), pathData(tile.path), w.paintOf(tile)))
}

func inkAttributes(name string, in ink) string {
	attributes := fmt.Sprintf(` %s="#%02x%02x%02x"`, name, in.R, in.G, in.B)
	if in.A < 255 {
		attributes += " " + name + `-opacity="` + decimal(float64(in.A)/255) + `"`
	}
	return attributes
}

func pathData(path []step) string {
	var data []byte
	write := func(before byte, p point) {
		data = appendDecimal(append(data, before), p.x)
		data = appendDecimal(append(data, ' '), p.y)
	}
	for _, s := range path {
		switch s.verb {
		case moveTo:
			write('M', s.to)
		case lineTo:
			write('L', s.to)
		case curveTo:
			write('C', s.a)
			write(' ', s.b)
			write(' ', s.to)
		case closePath:
			data = append(data, 'Z')
		}
	}
	return string(data)
}

// decimal writes a number to three places.
func decimal(x float64) string { return string(appendDecimal(nil, x)) }

func appendDecimal(text []byte, x float64) []byte {
	return scene.AppendNumber(text, math.Round(x*1000)/1000)
}
