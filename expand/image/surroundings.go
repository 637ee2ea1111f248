package image

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/image/internal/typeset"
	"gobantex/expand/image/internal/xcolor"
	"gobantex/expand/scene"
	"gobantex/grammar"
	"gobantex/grammar/length"
)

// surroundings are what a document has declared at the place of a board. Equal ones give equal pictures.
type surroundings struct {
	font, classFont typeset.Font
	hasSVGNames     bool
	latest          *binding
}

// A binding gives a name its colour or its length.
type binding struct {
	name    string
	color   xcolor.Color
	points  float64
	isKnown bool
	earlier *binding
}

// surroundingsAt carries out the declarations up to one, and remembers the outcome of each.
func (r *Renderer) surroundingsAt(last *board.Declaration) surroundings {
	var pending []*board.Declaration
	s, isDone := r.declared[last]
	for ; !isDone; s, isDone = r.declared[last] {
		pending, last = append(pending, last), last.Earlier
	}
	for _, d := range slices.Backward(pending) {
		s = s.after(d, r.setter)
		r.declared[d] = s
	}
	return s
}

func (s surroundings) after(d *board.Declaration, setter *typeset.Setter) surroundings {
	bound := &binding{name: d.Name, earlier: s.latest}
	switch d.Kind {
	case board.ProvideColor:
		if _, isBase := xcolor.Base(d.Name); isBase || s.find(d.Name) != nil {
			return s
		}
		fallthrough
	case board.DefineColor:
		if d.Model == "" || d.Model == "named" {
			bound.color, bound.isKnown = xcolor.Evaluate(d.Value, s.color)
		} else {
			bound.color, bound.isKnown = xcolor.Define(d.Model, d.Value)
		}
		s.latest = bound
	case board.SetLength:
		points, unknown := s.length(d.Value)
		bound.points, bound.isKnown = points, unknown == ""
		s.latest = bound
	case board.SwitchFont:
		_, s.font = setter.Set(d.Value, s.font)
	case board.LoadClass:
		if d.Name != "subfiles" {
			s.classFont = classFont(d.Name, d.Value)
			s.font = s.classFont
		}
		fallthrough
	case board.LoadColors:
		s.hasSVGNames = s.hasSVGNames || strings.Contains(d.Value, "svgnames")
	}
	return s
}

var sizeOption = grammar.Pattern(`(?:^|,)\s*(?:fontsize\s*=\s*)?([1-9]\d?)pt\s*(?:,|$)`)

func classFont(class, options string) typeset.Font {
	size, family := 10, typeset.Roman
	if class == "beamer" {
		size, family = 11, typeset.Sans
	} else if strings.HasPrefix(class, "scr") {
		size = 11
	}
	if match := sizeOption().FindStringSubmatch(options); match != nil {
		size, _ = strconv.Atoi(match[1]) // it is digits
	}
	return typeset.Normal(size, family)
}

func (s surroundings) find(name string) *binding {
	b := s.latest
	for b != nil && b.name != name {
		b = b.earlier
	}
	return b
}

func (s surroundings) color(name string) (xcolor.Color, bool) {
	if b := s.find(name); b != nil {
		return b.color, b.isKnown
	}
	for _, c := range scene.ProfileColors() {
		if c.Name == name {
			return xcolor.Define("HTML", c.HTML)
		}
	}
	return xcolor.Named(name, s.hasSVGNames)
}

// lineWidths are the commands that only a page can tell. A picture has none, and takes the text width of "article".
var lineWidths = []string{`\linewidth`, `\textwidth`, `\columnwidth`, `\hsize`}

const articleWidth = 345

var plainArithmetic = strings.NewReplacer(`\dimexpr`, "(", `\relax`, ")", "{", "(", "}", ")")

// length evaluates TeX source. If it has to guess, it also returns the part that it does not know.
func (s surroundings) length(source string) (points float64, unknown string) {
	natural, _, _ := strings.Cut(source, "plus")
	natural, _, _ = strings.Cut(natural, "minus")
	natural = plainArithmetic.Replace(natural)
	natural += strings.Repeat(")", max(0, strings.Count(natural, "(")-strings.Count(natural, ")")))
	terms, ok := length.Parse(natural)
	if !ok {
		return s.font.Em(), source
	}
	for _, t := range terms {
		unit, isKnown := s.unit(t.Unit)
		points += t.Factor * unit
		if !isKnown {
			unknown = t.Unit
		}
	}
	return points, unknown
}

func (s surroundings) unit(name string) (points float64, isKnown bool) {
	if b := s.find(name); b != nil && b.isKnown && name[0] == '\\' {
		return b.points, true
	}
	switch {
	case name == "em":
		return s.font.Em(), true
	case name == "ex":
		return s.font.Ex(), true
	case name == "sp":
		return 1.0 / 65536, true
	case name == board.PackageEm:
		return s.classFont.Em(), true
	case name == `\baselineskip`:
		return 1.2 * s.font.Size, true
	case slices.Contains(lineWidths, name):
		return articleWidth, false
	case name[0] == '\\':
		return s.font.Em(), false
	}
	return scene.Length("1" + name).Points(), true
}
