package paint

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/scene"
)

// This file writes a look as the recipe from which TeX builds it.

// Recipes are those that a document states once, in its preamble.
type Recipes struct {
	// Room is the number of bytes that are left for more.
	Room int
	// Lines define them.
	Lines []string
	known map[string]bool
}

// add reports whether a look is among the recipes. The nil Recipes takes none.
func (r *Recipes) add(id, arguments string) bool {
	// A # would need doubling in a definition.
	if r == nil || !r.known[id] && (len(arguments) > r.Room || strings.Contains(arguments, "#")) {
		return false
	}
	if r.known == nil {
		r.known = map[string]bool{}
	}
	if !r.known[id] {
		r.known[id], r.Room, r.Lines = true, r.Room-len(arguments), append(r.Lines, `\gbxRecipe`+arguments)
	}
	return true
}

// define returns the definition of a look. Its command builds the look if TeX has
// not yet met it with the present values of its colours and lengths.
func (f *Fast) define(l *scene.Look) definition {
	if known, ok := f.definitions[l]; ok {
		return known
	}
	var recipe strings.Builder
	var key keyWriter
	kind := "form"
	for s := range scene.Flatten(l.Shapes) {
		key.shape(s)
		f.noteOpacity(s.Fill.Opacity)
		f.noteOpacity(s.Stroke.Opacity)
		switch {
		case s.Patterned() || s.Photo != nil:
			kind = "tikz" // a form would move the pattern with each copy
		case kind == "form" && (s.Fills() && s.Fill.Opacity != "1" || s.Strokes() && s.Stroke.Opacity != "1"):
			kind = "transparent"
		}
	}
	for _, s := range l.Shapes {
		writeRecipe(&recipe, s)
	}
	drawn := recipe.String()
	if kind == "tikz" {
		f.UsesTikZ = true
		drawn = `\gbxTikz{0}{0}{` + strings.Join(lookCode(l, board.Point{}), "") + "}"
	}
	hash := fnv.New64a()
	hash.Write([]byte(drawn + l.Low.X.String() + l.Low.Y.String() + l.High.X.String() + l.High.Y.String()))
	id := strconv.FormatUint(hash.Sum64(), 36)
	rest := fmt.Sprintf(`{%s}{%s}{%s}{{%s}{%s}{%s}{%s}{%s}}`, id, strings.Join(key.parts, ""), kind,
		l.Low.X.Times(-1), l.Low.Y.Times(-1), l.High.X, l.High.Y, drawn)
	command := `\gbxLook` + rest
	if !l.IsUnique && f.Recipes.add(id, rest) {
		command = `\gbxUse{` + id + "}"
	}
	if f.definitions == nil {
		f.definitions = map[*scene.Look]definition{}
	}
	f.definitions[l] = definition{command, id}
	return f.definitions[l]
}

// noteOpacity sees to it that pgfmath is there for one that is more than a plain number.
func (f *Fast) noteOpacity(opacity string) {
	if strings.Trim(opacity, "0123456789.") != "" {
		f.UsesTikZ = true
	}
}

func writeRecipe(b *strings.Builder, s scene.Shape) {
	paint := ""
	if s.Fills() {
		paint += "F"
	}
	if s.Strokes() {
		paint += "S"
	}
	if s.Inside != nil {
		paint = "Clip"
	}
	if paint == "" {
		return
	}
	b.WriteString(`\gbxShape{`)
	if s.Fills() {
		fmt.Fprintf(b, `\gbxFill{%s}{%s}`, s.Fill.Color, s.Fill.Opacity)
	}
	if s.Strokes() {
		fmt.Fprintf(b, `\gbxStroke{%s}{%s}{%s}`, s.Stroke.Color, s.Stroke.Opacity, s.Stroke.Width)
		if !s.Stroke.Gap.IsZero() {
			fmt.Fprintf(b, `\gbxDash{%s}{%s}`, s.Stroke.Dash, s.Stroke.Gap)
		}
		if s.Stroke.Round {
			b.WriteString(`\gbxRound`)
		}
	}
	for _, seg := range s.Path {
		switch seg.Kind {
		case scene.MoveTo:
			b.WriteString(`\gbxM` + arguments(seg.To))
		case scene.LineTo:
			b.WriteString(`\gbxL` + arguments(seg.To))
		case scene.CurveTo:
			b.WriteString(`\gbxC` + arguments(seg.A) + arguments(seg.B) + arguments(seg.To))
		case scene.ClosePath:
			b.WriteString(`\gbxZ`)
		case scene.Circle:
			b.WriteString(`\gbxO` + arguments(seg.To) + "{" + seg.A.X.String() + "}")
		case scene.Parallels:
			fmt.Fprintf(b, `\gbxLines{%d}%s%s%s`, seg.Count, arguments(seg.A), arguments(seg.To), arguments(seg.B))
		}
	}
	b.WriteString(`\gbx` + paint)
	for _, inner := range s.Inside {
		writeRecipe(b, inner)
	}
	b.WriteString("}")
}

func arguments(v scene.Vec) string { return "{" + v.X.String() + "}{" + v.Y.String() + "}" }

// A keyWriter lists what a look depends on that the author may redefine.
type keyWriter struct{ parts []string }

func (k *keyWriter) add(command, argument string) {
	if part := command + "{" + argument + "}"; !slices.Contains(k.parts, part) {
		k.parts = append(k.parts, part)
	}
}

func (k *keyWriter) color(expression string) {
	if strings.HasPrefix(expression, scene.LiteralColor) {
		return
	}
	if strings.ContainsAny(expression, `\:>`) || strings.Contains(expression, "!!") {
		k.add(`\gbxKeyColor`, expression)
		return
	}
	for name := range strings.SplitSeq(expression, "!") {
		name = strings.Trim(name, " -")
		if name == "." || strings.Trim(name, "0123456789.") != "" {
			k.add(`\gbxKeyName`, name)
		}
	}
}

func (k *keyWriter) value(source string) {
	if strings.Contains(source, `\`) {
		k.add(`\gbxKeyValue`, source)
	}
}

func (k *keyWriter) lengths(lengths ...scene.Dim) {
	for _, d := range lengths {
		for _, unknown := range d.Unknowns() {
			k.value(`\the` + unknown)
		}
	}
}

func (k *keyWriter) shape(s scene.Shape) {
	if s.Fills() {
		k.color(s.Fill.Color)
	}
	if s.Patterned() {
		k.color(s.Fill.Pattern.Color)
		if strings.ContainsAny(s.Fill.Pattern.Name, `\`) {
			k.add(`\gbxKeyFresh`, "") // its options may hold anything
		}
	}
	if s.Strokes() {
		k.color(s.Stroke.Color)
	}
	if p := s.Photo; p != nil {
		k.value(p.Opacity)
		k.lengths(p.Centre.X, p.Centre.Y, p.Width, p.Height)
	}
	k.value(s.Fill.Opacity)
	k.value(s.Stroke.Opacity)
	k.lengths(s.Stroke.Width)
	for _, seg := range s.Path {
		k.lengths(seg.A.X, seg.A.Y, seg.B.X, seg.B.Y, seg.To.X, seg.To.Y)
	}
}
