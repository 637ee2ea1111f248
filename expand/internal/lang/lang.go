// Package lang holds the words that captions and notes are made of.
package lang

import (
	"maps"
	"slices"
	"strings"
)

// A Word is a key of \pgfgotext.
type Word string

// The words that gobantex itself uses by name.
const (
	At            Word = "at"
	Pass          Word = "pass"
	And           Word = "and"
	Correct       Word = "correct"
	Wrong         Word = "wrong"
	VariationAt   Word = "variation at"
	Diagram       Word = "diagram"
	Variation     Word = "variation"
	Problem       Word = "problem"
	Result        Word = "result"
	Black         Word = "black"
	White         Word = "white"
	BlackToPlay   Word = "black to play"
	WhiteToPlay   Word = "white to play"
	UnknownResult Word = "unknown result"
	Draw          Word = "draw"
	Void          Word = "void"
	Win           Word = "win"
	WinByPoints   Word = "win by points"
	WinByResign   Word = "win by resignation"
	WinOnTime     Word = "win on time"
	WinByForfeit  Word = "win by forfeit"
)

// Words maps words to TeX source.
type Words map[Word]string

var english = Words{
	At: "at", Pass: "pass", And: "and", Correct: "correct", Wrong: "wrong",
	VariationAt: `variation at \pgfgovariationmove`,
	Diagram:     "Diagram", Variation: "Variation", Problem: "Problem", Result: "Result",
	Black: "Black", White: "White", BlackToPlay: "Black to play", WhiteToPlay: "White to play",
	UnknownResult: "Unknown result", Draw: "Draw (jigo)", Void: "No result",
	Win:          `\pgfgowinner{} wins`,
	WinByPoints:  `\pgfgowinner{} wins by \pgfgopoints{} points`,
	WinByResign:  `\pgfgowinner{} wins by resignation`,
	WinOnTime:    `\pgfgowinner{} wins on time`,
	WinByForfeit: `\pgfgowinner{} wins by forfeit`,
	"tesuji":     "Tesuji", "very good tesuji": "Very good tesuji",
	"bad move": "Bad move", "very bad move": "Very bad move",
	"good for black": "Good for Black", "very good for black": "Very good for Black",
	"good for white": "Good for White", "very good for white": "Very good for White",
	"doubtful": "Doubtful move", "interesting": "Interesting move",
	"even": "Even position", "unclear": "Unclear position",
}

// Annotations are the words for SGF's move and position annotations.
var Annotations = []Word{
	"tesuji", "very good tesuji", "bad move", "very bad move", "good for black", "very good for black",
	"good for white", "very good for white", "doubtful", "interesting", "even", "unclear",
}

// builtin lists, for each language, the babel and polyglossia names, and the
// words for diagram, at, pass, result, black and white. Accents are commands, so
// that they hold in any input encoding.
var builtin = []struct {
	code, names string
	words       []string
}{
	{"en", "english american british USenglish UKenglish australian canadian newzealand", nil},
	{"es", "spanish mexican", []string{"Diagrama", "en", "pasa", "Resultado", "Negro", "Blanco"}},
	{"fr", "french francais frenchb acadian canadien", []string{"Diagramme", "en", "passe", `R\'esultat`, "Noir", "Blanc"}},
	{
		"de", "german ngerman germanb austrian naustrian swissgerman nswissgerman",
		[]string{"Diagramm", "auf", "passt", "Ergebnis", "Schwarz", `Wei\ss{}`},
	},
	{"pt", "portuguese portuges brazil brazilian", []string{"Diagrama", "em", "passa", "Resultado", "Pretas", "Brancas"}},
	{"it", "italian", []string{"Diagramma", "in", "passa", "Risultato", "Nero", "Bianco"}},
	{"eo", "esperanto", []string{"Diagramo", `\^ce`, "pasas", "Rezulto", "Nigro", "Blanko"}},
	{"ja", "japanese", []string{"図", "=", "パス", "結果", "黒", "白"}},
	{"zh", "chinese", []string{"图", "=", "停一手", "结果", "黑", "白"}},
	{"ko", "korean", []string{"그림", "=", "패스", "결과", "흑", "백"}},
}

// A Code names a language.
type Code string

// A Lexicon is the built-in languages and those that a document defines.
type Lexicon struct {
	languages map[Code]Words
	aliases   map[string]Code
}

// NewLexicon returns the built-in languages.
func NewLexicon() *Lexicon {
	l := &Lexicon{languages: map[Code]Words{}, aliases: map[string]Code{}}
	for _, language := range builtin {
		words := Words{}
		for i, text := range language.words {
			words[[]Word{Diagram, At, Pass, Result, Black, White}[i]] = text
		}
		l.Define(Code(language.code), words)
		for name := range strings.FieldsSeq(language.names) {
			l.Alias(name, Code(language.code))
		}
	}
	return l
}

// Define adds words to a language, which it creates if need be.
func (l *Lexicon) Define(code Code, words Words) {
	if l.languages[code] == nil {
		l.languages[code] = Words{}
	}
	maps.Copy(l.languages[code], words)
}

// Alias gives a language another name.
func (l *Lexicon) Alias(name string, code Code) { l.aliases[name] = code }

// Find returns the language with a code or name.
func (l *Lexicon) Find(name string) (Code, bool) {
	if l.languages[Code(name)] != nil {
		return Code(name), true
	}
	code, ok := l.aliases[name]
	return code, ok
}

// Text returns a word in the named language, or else in English.
func (l *Lexicon) Text(language string, word Word) string {
	code, _ := l.Find(language)
	for _, words := range []Words{l.languages[code], l.languages["en"]} {
		if text, ok := words[word]; ok {
			return text
		}
	}
	return english[word]
}

// Keys lists all words.
func Keys() []string {
	var keys []string
	for word := range english {
		keys = append(keys, string(word))
	}
	slices.Sort(keys)
	return keys
}
