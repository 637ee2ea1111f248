package wording

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"gobantex/expand/internal/lang"
	"gobantex/grammar"
)

// This file knows the words for Black and White.

var opposites = [][2]lang.Word{
	{lang.Black, lang.White}, {lang.BlackToPlay, lang.WhiteToPlay},
	{"good for black", "good for white"}, {"very good for black", "very good for white"},
}

// Opposite returns the word that says the same of the other colour. Most words are their own.
func Opposite(word lang.Word) lang.Word {
	for _, pair := range opposites {
		if i := slices.Index(pair[:], word); i >= 0 {
			return pair[1-i]
		}
	}
	return word
}

// colorForms are the stems of black and white, with the endings that both take.
var colorForms = []struct{ black, white, endings string }{
	{"black", "white", ""},
	{"schwarz", "weiß", ",e,em,en,er,es"}, {"schwarz", "weiss", ",e,em,en,er,es"},
	{"noir", "blanc", ",s"}, {"noire", "blanche", ",s"},
	{"negr", "blanc", "o,a,os,as"}, {"pret", "branc", "o,a,os,as"},
	{"ner", "bianc", "o,a"}, {"ner", "bianch", "i,e"},
	{"nigr", "blank", "o,a,on,an,oj,aj,ojn,ajn"},
}

// otherColors has, for each form in lower case, that of the other colour.
var otherColors = sync.OnceValue(func() map[string]string {
	others := map[string]string{}
	for _, form := range slices.Backward(colorForms) {
		for ending := range strings.SplitSeq(form.endings, ",") {
			others[form.black+ending], others[form.white+ending] = form.white+ending, form.black+ending
		}
	}
	return others
})

// resemblesColor finds compounds and names such as "Whitehead", a lone W, and the colours of other languages.
var resemblesColor = grammar.Pattern(`^(?:(?i:black|white|schwarz|weiß|weiss|noir|blanc|bianc|negr|nigr|zwart|witte|czarn|biał|čern|bíl|svart|valko|fekete|fehér|siyah|beyaz)|(?:Wit|Vit|W|w)$)`)

// endsBeforeName finds a title, or a name in the middle of a sentence, after which "White" may be a person.
var endsBeforeName = grammar.Pattern(`(?:\b(?:Mrs?|Ms|Miss|Dr|Prof|Sir|Herrn?|Frau|Mme|Monsieur|Madame|Sra?|Señora?|Sig|Signora?)\.?|[\p{Ll},] \p{Lu}\p{Ll}+|\bM\.)[ ~]+$`)

// otherColor returns the opposite of a word in Latin letters, or nothing. isSure is false if
// the word may or may not name a player. before is the text that leads up to it.
func otherColor(word, before string) (other string, isSure bool) {
	other = otherColors()[strings.ToLower(word)]
	isCapital := unicode.IsUpper([]rune(word)[0])
	isGerman := strings.HasPrefix(other, "schwarz") || strings.HasPrefix(other, "weiß") // whose nouns all have capitals
	title := endsBeforeName().FindString(before[max(len(before)-40, 0):])
	switch {
	case other == "":
		return "", !resemblesColor().MatchString(word)
	case word == "weiß" || word == "weiss": // also "knows"
		return "", false
	case isCapital && title != "" && (!isGerman || unicode.IsUpper([]rune(title)[0])):
		return "", false
	case word == strings.ToUpper(word):
		return strings.ToUpper(strings.ReplaceAll(other, "ß", "ss")), true
	case isCapital:
		return strings.ToUpper(other[:1]) + other[1:], true
	}
	return other, true
}

// otherCharacter returns the opposite of a colour in Chinese, Japanese or Korean, or nothing.
func otherCharacter(character string, isJapanese bool) string {
	switch character {
	case "黒", "黑":
		return "白"
	case "白":
		if isJapanese {
			return "黒"
		}
		return "黑"
	case "흑":
		return "백"
	case "백":
		return "흑"
	}
	return ""
}
