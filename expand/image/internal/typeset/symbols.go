package typeset

import (
	"strings"
)

// fontCommands gives the switch that each command applies to its argument.
var fontCommands = map[string]string{
	"textbf": "bfseries", "textmd": "mdseries", "textit": "itshape", "textsl": "slshape", "textsc": "scshape", "textup": "upshape",
	"emph": "em", "textrm": "rmfamily", "textsf": "sffamily", "texttt": "ttfamily", "textnormal": "normalfont",
	"mathbf": "bfseries", "mathit": "itshape", "mathrm": "rmfamily", "mathsf": "sffamily", "mathtt": "ttfamily",
	"text": "", "mbox": "", "hbox": "",
}

// spaces are in quads.
var spaces = map[string]float64{",": 1.0 / 6, ":": 2.0 / 9, ";": 5.0 / 18, "!": -1.0 / 6, "quad": 1, "qquad": 2, "enspace": 0.5}

// idle commands print nothing, and change nothing that shows.
var idle = strings.Fields("relax selectfont protect / - @ displaystyle textstyle unskip ignorespaces allowbreak nobreak xspace")

// ligatures come longest first.
var ligatures = [][2]string{
	{"---", "—"}, {"ffi", "ﬃ"}, {"ffl", "ﬄ"}, {"--", "–"}, {"ff", "ﬀ"}, {"fi", "ﬁ"}, {"fl", "ﬂ"}, {"``", "“"}, {"''", "”"}, {"`", "‘"}, {"'", "’"},
}

// inMath returns the character that mathematics has for one of the source.
func inMath(r rune) rune {
	switch {
	case r == 'h':
		return 'ℎ'
	case 'a' <= r && r <= 'z':
		return r - 'a' + '𝑎'
	case 'A' <= r && r <= 'Z':
		return r - 'A' + '𝐴'
	case r == '-':
		return '−'
	case r == '*':
		return '∗'
	}
	return r
}

// spaceAround returns what mathematics puts on each side of a sign between two operands, in quads.
func spaceAround(r rune) float64 {
	switch {
	case strings.ContainsRune("+−×⋅±∓÷∗⋆∘∙⋄⊕⊖⊗⊙", r):
		return spaces[":"]
	case strings.ContainsRune("=<>≤≥≠≈∼≡→←↔⇒⇐", r):
		return spaces[";"]
	}
	return 0
}
