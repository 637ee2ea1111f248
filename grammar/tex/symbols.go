package tex

import (
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Symbol returns the character that a command such as \ss or \times prints, or 0. name lacks the backslash.
func Symbol(name string) rune { return symbols()[name] }

// IsAccent reports whether a command is one such as \" or \c.
func IsAccent(name string) bool { return accents[name] != 0 }

// Accented returns what an accent makes of its argument, as ü for \"u and ĵ for \^{\j}.
func Accented(accent, argument string) string {
	letter := strings.NewReplacer(`\i`, "i", `\j`, "j", " ", "").Replace(argument)
	return norm.NFC.String(letter + string(accents[accent]))
}

// symbolList has the commands that print one character, each followed by it.
const symbolList = `# # $ $ % % & & _ _ { { } } ss ß o ø O Ø l ł L Ł ae æ AE Æ oe œ OE Œ aa å AA Å i ı j ȷ
	S § P ¶ dag † ddag ‡ dagger † ddagger ‡ dots … ldots … textellipsis … pounds £ copyright © textdegree ° textbullet •
	textbackslash \ textasciitilde ~ textasciicircum ^ textless < textgreater > textbar | textquotedbl " textunderscore _
	textbraceleft { textbraceright } textdollar $ textminus − textendash – textemdash — textasteriskcentered ∗ texttimes ×
	textquotesingle ' textasciigrave ˋ textexclamdown ¡ textquestiondown ¿ textonehalf ½ textperiodcentered ·
	textquotedblleft “ textquotedblright ” textquoteleft ‘ textquoteright ’ guillemotleft « guillemotright »
	guillemetleft « guillemetright » textsection § texteuro € textrightarrow → textleftarrow ←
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
