package game

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gobantex/expand/board"
)

// This file finds the verdict in a comment, in any of the ten languages. It is the comment's
// opening, as in "Correct: White dies", or a sentence or clause of its own, as in "White lives, so this fails."

// A role is what a word does in a verdict.
type role uint8

const (
	otherWord role = iota
	correctWord
	// rightWord has other meanings, and so counts only where nothing else follows it.
	rightWord
	wrongWord
	failsWord
	negation
	contrast
	// A filler may stand around a verdict, and a noun too.
	filler
	noun
	// A copula is a filler before the verdict. After it, as in "Correct is A", it points elsewhere.
	copula
	blackWord
	whiteWord
)

//nolint:misspell // most of it is not English
var spellings = map[role]string{
	correctWord: "correct correcte correcto correcta correto correta corretto corretta richtig richtige richtiger korrekt ĝusta ĝuste " +
		"success succeeds solved erfolg gelöst réussi bravo",
	rightWord: "right giusto giusta esatto certo juste solution solución solução soluzione lösung solvo",
	wrongWord: "wrong incorrect incorrecte incorrecto incorrecta incorreto incorreta falsch falsche falscher faux fausse errado errada " +
		"sbagliato sbagliata errato errata malĝusta malĝuste mistake fehler erreur error errore erro eraro",
	failsWord: "failure fail fails failed fehlschlag scheitert échec échoue raté fallo falla fracaso fracasa falha falham fallisce fallimento " +
		"malsukceso malsukcesas",
	contrast: "but aber mais pero mas ma sed",
	negation: "not t no nicht kein keine pas non não ne",
	filler: "this that it also too equally the a so and for by of de du des von für para por pour per di del quite again has isn wasn doesn " +
		"das dies der die ein eine auch ebenfalls leider c ce cela ceci n le la l un une aussi également " +
		"esto esta este eso el las una también isto isso o as uma também questo questa il anche tio tiu ĉi ankaŭ",
	noun: "order move line answer first play variation sequence zug erste antwort variante coup réponse premier " +
		"jugada respuesta primera jogada resposta primeira mossa risposta prima movo respondo unua",
	copula:    "is s was would here ist war wäre est était serait es era sería é seria è sarebbe estas estus está",
	blackWord: "black schwarz noir negro negras pretas preto nero nigro",
	whiteWord: "white weiß weiss blanc blanco blancas brancas branco bianco blanko",
}

var roles = sync.OnceValue(func() map[string]role {
	byWord := map[string]role{}
	for r, words := range spellings {
		for word := range strings.FieldsSeq(words) {
			byWord[word] = r
		}
	}
	return byWord
})

type verdictPatterns struct{ clause, point, capitals, denied, correct, wrong *regexp.Regexp }

var patterns = sync.OnceValue(func() verdictPatterns {
	const (
		this = `(?:これ|この手|这|這|也|이것|이 수|[黒黑白흑백]\d*)?(?:[がもはでの是也이도은]|\s)*`
		is   = `(?:です|でした|だ|図|图|圖|了|答案|입니다|이다|도|다|함|한다)*[^\pL]*$`
	)
	return verdictPatterns{
		clause: regexp.MustCompile(`([^.!?:;,()\r\n–—。！？：；，、]+)(.?)`),
		point:  regexp.MustCompile(`^(?:\pL+ )?(?:[A-Za-z]\d{0,2}|\d)$`),
		// Programs put these in a comment wherever there is room, as in "deadRIGHT".
		capitals: regexp.MustCompile(`((?i:top|upper|lower|bottom|the) )?(?:^|\b|[a-z]|CHOICE|FORCE)(RIGHT|WRONG)(?:\b|[A-Z][a-z]|CHOICE|FORCE)`),
		denied:   regexp.MustCompile(`不正解|不正[确確]|正解では(?:ない|ありません)|不是正解|정[답해]이? 아[니닙님]`),
		correct:  regexp.MustCompile(`(?:^[^\pL]*|\s|\x{3000})` + this + `(?:正解|正[确確]|答[对對]|成功|정답|정해|성공)` + is),
		wrong:    regexp.MustCompile(`(?:([黒黑白흑백])\d*[のはが的의이은]?\s*)?(?:失敗|失败|答[错錯]|错误|錯誤|실패|오답)` + is),
	}
})

var dashes = strings.NewReplacer("--", ",", " - ", ",")

// A clause is a piece of a comment, with the sign that ends it and the clause after that.
type clause struct {
	text, end, next string
	isOpening       bool
}

// verdictIn returns the first verdict of a comment.
func verdictIn(comment string, solver board.Player) Verdict {
	pieces := patterns().clause.FindAllStringSubmatch(dashes.Replace(strings.TrimSpace(comment)), -1)
	for i, piece := range pieces {
		c := clause{text: strings.TrimSpace(piece[1]), end: piece[2], isOpening: i == 0}
		if i+1 < len(pieces) {
			c.next = strings.TrimSpace(pieces[i+1][1])
		}
		namesPoint := strings.ContainsAny(c.end, ":：") && patterns().point.MatchString(c.next) // as in "Correct move: B9"
		if strings.ContainsAny(c.end, "?？") || namesPoint {
			continue
		}
		for _, said := range []Verdict{verdictInWords(c, solver), verdictInCapitals(c.text), verdictInCharacters(c.text, solver)} {
			if said != Unjudged {
				return said
			}
		}
	}
	return Unjudged
}

// IsBareVerdict reports whether a comment is one word, which says no more than the caption of its figure.
func IsBareVerdict(comment string) bool {
	word := strings.TrimRight(strings.TrimSpace(comment), ".!。！ ")
	if strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hangul) }) {
		return len([]rune(word)) == 2 && verdictInCharacters(word, board.Black) != Unjudged
	}
	return slices.Contains([]role{correctWord, rightWord, wrongWord, failsWord}, roles()[strings.ToLower(word)])
}

// phrases say as much as one word.
//
//nolint:misspell // most of it is not English
var phrases = strings.NewReplacer(
	"well done", "correct", "good job", "correct", "gut gemacht", "correct", "bonne réponse", "correct", "bien joué", "correct",
	"bien hecho", "correct", "ben fatto", "correct", "try again", "wrong", "mauvaise réponse", "wrong",
	"faux œil", "eye", "faux oeil", "eye", "faux yeux", "eye", "falsche augen", "eye",
)

func rolesIn(text string) []role {
	var words []role
	for word := range strings.FieldsFuncSeq(phrases.Replace(strings.ToLower(text)), func(r rune) bool { return !unicode.IsLetter(r) }) {
		words = append(words, roles()[word])
	}
	return words
}

// verdictInWords reads a clause of a language with blanks. Only an opening may go on with words of its own.
func verdictInWords(c clause, solver board.Player) Verdict {
	words := rolesIn(c.text)
	at := slices.IndexFunc(words, func(r role) bool { return r <= failsWord })
	if at < 0 || words[at] == otherWord {
		return Unjudged
	}
	before, word, after := words[:at], words[at], words[at+1:]
	for len(after) > 0 && (after[0] == noun || after[0] == rightWord || after[0] == correctWord && word == rightWord) {
		word, after = min(word, after[0]), after[1:] // as in "correct answer" and "solución correcta"
	}
	standsAlone := !slices.ContainsFunc(after, func(r role) bool { return r != filler && r < blackWord })
	pointsElsewhere := len(after) > 0 && after[0] == copula && word <= rightWord
	isTakenBack := slices.Index(rolesIn(c.next), contrast) == 0 // as in "Correct point, but too early"
	if !standsAlone && (!c.isOpening || word == rightWord || pointsElsewhere || isTakenBack) || word == rightWord && c.end == "," {
		return Unjudged
	}
	opponent := whiteWord
	if solver == board.White {
		opponent = blackWord
	}
	isOfOpponent := slices.Contains(before, opponent) || standsAlone && slices.Contains(after, opponent)
	isDenied := slices.Contains(before, negation)
	switch {
	case isOfOpponent && word == failsWord && !isDenied:
		return Correct
	case isOfOpponent || isDenied && word >= wrongWord:
		return Unjudged
	}
	return verdictOf(word <= rightWord && !isDenied)
}

func verdictInCapitals(clause string) Verdict {
	match := patterns().capitals.FindStringSubmatch(clause)
	if match == nil || match[1] != "" && match[2] == "RIGHT" {
		return Unjudged
	}
	before := strings.Fields(strings.ToLower(strings.ReplaceAll(clause[:strings.Index(clause, match[2])], "'", " ")))
	isDenied := len(before) > 0 && roles()[before[len(before)-1]] == negation
	return verdictOf(match[2] == "RIGHT" && !isDenied)
}

// verdictInCharacters reads a clause of Chinese, Japanese or Korean.
func verdictInCharacters(clause string, solver board.Player) Verdict {
	p := patterns()
	if p.denied.MatchString(clause) {
		return Wrong
	}
	if p.correct.MatchString(clause) {
		return Correct
	}
	match := p.wrong.FindStringSubmatch(clause)
	if match == nil {
		return Unjudged
	}
	isOfWhite := match[1] == "白" || match[1] == "백"
	return verdictOf(match[1] != "" && isOfWhite != (solver == board.White))
}
