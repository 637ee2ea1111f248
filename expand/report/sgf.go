package report

import (
	"fmt"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

const sgfLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// SGF returns a board as a game record: its stones as the setup, its numbered stones as moves,
// and its marks on the last node. It warns of what the format cannot hold. After an error the text is empty.
func SGF(b *board.Board) (string, []grammar.Diagnostic) {
	if max(b.Size.Columns, b.Size.Rows) > len(sgfLetters) {
		return "", []grammar.Diagnostic{grammar.Limit.At(b.Begin, fmt.Sprintf("SGF has no board of more than %d lines", len(sgfLetters)))}
	}
	w := sgfWriter{export: export{Board: b}, labels: map[board.Point]string{}, shapes: map[board.Point]string{}}
	beneath, moves, above := b.InOrderOfPlay()
	w.root()
	w.setUp(beneath)
	w.moves(moves)
	if len(above) > 0 {
		w.endNode()
		w.setUp(above)
	}
	w.marks()
	w.endNode()
	return "(" + w.out.String() + ")\n", w.diagnostics
}

type sgfWriter struct {
	export
	out strings.Builder
	// node has the properties of the node being written.
	node []property
	// labels and shapes have the text and the property of each point, since SGF allows one of each.
	labels, shapes map[board.Point]string
}

type property struct {
	name   string
	values []string
}

func (w *sgfWriter) add(name, value string) {
	i := slices.IndexFunc(w.node, func(p property) bool { return p.name == name })
	if i < 0 {
		w.node = append(w.node, property{name, []string{value}})
	} else if !slices.Contains(w.node[i].values, value) {
		w.node[i].values = append(w.node[i].values, value)
	}
}

func (w *sgfWriter) endNode() {
	w.out.WriteByte(';')
	for _, p := range w.node {
		w.out.WriteString(p.name + "[" + strings.Join(p.values, "][") + "]")
	}
	w.out.WriteByte('\n')
	w.node = nil
}

// point spells a point, or nothing for a pass.
func (w *sgfWriter) point(p board.Point) string {
	if !w.Size.Contains(p) {
		return ""
	}
	return string([]byte{sgfLetters[p.Column-1], sgfLetters[w.Size.Rows-p.Row]})
}

func (w *sgfWriter) root() {
	w.add("GM", "1")
	w.add("FF", "4")
	w.add("CA", "UTF-8")
	if w.Size.Columns == w.Size.Rows {
		w.add("SZ", fmt.Sprint(w.Size.Columns))
	} else {
		w.add("SZ", fmt.Sprintf("%d:%d", w.Size.Columns, w.Size.Rows))
	}
	if view := w.Window; view != w.Size.Whole() {
		upperLeft, lowerRight := board.Point{Column: view.Min.Column, Row: view.Max.Row}, board.Point{Column: view.Max.Column, Row: view.Min.Row}
		w.add("VW", w.point(upperLeft)+":"+w.point(lowerRight))
	}
	if len(w.Blank) > 0 {
		w.warn("SGF has no holes in the grid, so they are left out")
	}
}

// letterOf returns B or W. A neutral stone has none.
func (w *sgfWriter) letterOf(s *board.Stone) (string, bool) {
	if s.Player == board.Neutral {
		w.warn("SGF has no neutral stones, so they are left out")
	}
	return strings.ToUpper(s.Player.String()[:1]), s.Player != board.Neutral
}

func (w *sgfWriter) setUp(stones []*board.Stone) {
	for _, s := range stones {
		if s.Prisoner { // a setup could only make it live
			continue
		}
		if letter, ok := w.letterOf(s); ok {
			w.add("A"+letter, w.point(s.At))
		}
	}
}

func (w *sgfWriter) moves(moves []*board.Stone) {
	if len(moves) == 0 && w.Next.Player == board.White {
		w.add("PL", "W")
	}
	next := 1
	for _, s := range moves {
		letter, ok := w.letterOf(s)
		if !ok {
			continue
		}
		w.endNode()
		w.add(letter, w.point(s.At))
		if s.Number != next {
			w.add("MN", fmt.Sprint(s.Number))
		}
		next = s.Number + 1
	}
}

var markProperties = map[board.Shape]string{
	board.Cross: "MA", board.Circle: "CR", board.Square: "SQ", board.Triangle: "TR",
	board.HatchedLines: "SL", board.TerritoryCircle: "TB", board.TerritorySquare: "TW",
}

// labelText takes TeX's escapes off a label, and puts on those of SGF.
var labelText = strings.NewReplacer(
	`\%`, "%", `\&`, "&", `\#`, "#", `\_`, "_", `\$`, "$", `\{`, "{", `\}`, "}", "{", "", "}", "", `\`, `\\`, "]", `\]`, ":", `\:`)

func (w *sgfWriter) marks() {
	for item := range board.Walk(w.Items) {
		switch item := item.(type) {
		case *board.Mark:
			w.mark(item)
		case *board.Arrow:
			w.arrow(item)
		case *board.Region:
			w.region(item)
		case *board.Code:
			if len(slices.Collect(item.Written())) > 0 {
				w.warn("SGF cannot hold your own TikZ or TeX, so it is left out")
			}
		}
	}
}

func (w *sgfWriter) mark(m *board.Mark) {
	shape := m.Style.Shape
	switch {
	case shape == board.Custom || shape == board.Sequence:
		text := labelText.Replace(tex.Unflagged(m.Text))
		if strings.Contains(text, `\\`) {
			w.warn("SGF has no TeX in labels, so " + grammar.Quote(tex.Unflagged(m.Text)) + " shows its commands")
		}
		if w.isFirst(w.labels, m.At, text) {
			w.add("LB", w.point(m.At)+":"+text)
		}
	case shape == board.Dim:
		w.add("DD", w.point(m.At))
	case shape == board.TerritoryCircle || shape == board.TerritorySquare:
		w.add(markProperties[shape], w.point(m.At))
	case markProperties[shape] != "":
		w.shape(markProperties[shape], m.At)
	default:
		w.warn("SGF has no mark " + grammar.Quote(string(shape)) + ", so it becomes a cross")
		w.shape("MA", m.At)
	}
}

func (w *sgfWriter) shape(property string, at board.Point) {
	if w.isFirst(w.shapes, at, property) {
		w.add(property, w.point(at))
	}
}

// isFirst notes the label or shape of a point, and warns if that has another already.
func (w *sgfWriter) isFirst(taken map[board.Point]string, at board.Point, face string) bool {
	earlier, isTaken := taken[at]
	if !isTaken {
		taken[at] = face
	} else if earlier != face {
		w.warn("SGF has one label and one shape for a point, so " + at.Name(w.UseI) + " keeps only its first")
	}
	return !isTaken
}

func (w *sgfWriter) arrow(a *board.Arrow) {
	name := "AR"
	if a.Style.Tip == "" {
		name = "LN"
	}
	w.add(name, w.point(a.From)+":"+w.point(a.To))
}

func (w *sgfWriter) region(r *board.Region) {
	if r.Contours != nil || r.Player == board.Neutral {
		w.warn("SGF has no polygons and no neutral territory, so they are left out")
		return
	}
	for _, at := range r.Points {
		w.add("T"+strings.ToUpper(r.Player.String()[:1]), w.point(at))
	}
}
