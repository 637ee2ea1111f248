package typeset

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// symbolList has the commands that print one character, each followed by it.
const symbolList = `# # $ $ % % & & _ _ { { } } ss ß o ø O Ø l ł L Ł ae æ AE Æ oe œ OE Œ aa å AA Å i ı j ȷ
	S § P ¶ dag † ddag ‡ dagger † ddagger ‡ dots … ldots … textellipsis … pounds £ copyright © textdegree ° textbullet •
	textbackslash \ textasciitilde ~ textasciicircum ^ textless < textgreater > textbar | textquotedbl " textunderscore _
	textbraceleft { textbraceright } textdollar $ textminus − textendash – textemdash — textasteriskcentered ∗ texttimes × textminus −
	textquotesingle ' textasciigrave ˋ textexclamdown ¡ textquestiondown ¿ textonehalf ½ textperiodcentered ·
	alpha 𝛼 beta 𝛽 gamma 𝛾 delta 𝛿 epsilon 𝜖 varepsilon 𝜀 zeta 𝜁 eta 𝜂 theta 𝜃 vartheta 𝜗 iota 𝜄 kappa 𝜅 lambda 𝜆 mu 𝜇
	nu 𝜈 xi 𝜉 pi 𝜋 rho 𝜌 sigma 𝜎 tau 𝜏 upsilon 𝜐 phi 𝜙 varphi 𝜑 chi 𝜒 psi 𝜓 omega 𝜔 ell ℓ
	Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
	times × cdot ⋅ pm ± mp ∓ div ÷ ast ∗ star ⋆ circ ∘ bullet ∙ diamond ⋄ oplus ⊕ ominus ⊖ otimes ⊗ odot ⊙ bigcirc ◯
	triangle △ bigtriangleup △ bigtriangledown ▽ triangledown ▽ blacktriangle ▲ square □ Box □ blacksquare ■ checkmark ✓
	infty ∞ emptyset ∅ prime ′ neg ¬ sharp ♯ flat ♭ clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠
	le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ sim ∼ equiv ≡ to → rightarrow → leftarrow ← gets ← uparrow ↑ downarrow ↓
	leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ nearrow ↗ searrow ↘ swarrow ↙ nwarrow ↖`

var symbols = sync.OnceValue(func() map[string]rune {
	byName := map[string]rune{}
	for fields := strings.Fields(symbolList); len(fields) > 1; fields = fields[2:] {
		byName[fields[0]], _ = utf8.DecodeRuneInString(fields[1])
	}
	return byName
})

// accents gives the combining character of each command.
var accents = map[string]rune{
	"`": 0x300, "'": 0x301, "^": 0x302, "~": 0x303, "=": 0x304, "u": 0x306, ".": 0x307, `"`: 0x308,
	"r": 0x30a, "H": 0x30b, "v": 0x30c, "d": 0x323, "c": 0x327, "k": 0x328,
}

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
