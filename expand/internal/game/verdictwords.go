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
		"success succeeds solved erfolg gelöst",
	rightWord: "right giusto giusta esatto certo juste solution solución solução soluzione lösung solvo",
	wrongWord: "wrong incorrect incorrecte incorrecto incorrecta incorreto incorreta falsch falsche falscher faux fausse errado errada " +
		"sbagliato sbagliata errato errata malĝusta malĝuste mistake fehler erreur error errore erro eraro",
	failsWord: "failure fail fails failed fehlschlag scheitert échec échoue raté fallo falla fracaso fracasa falha falham fallisce fallimento " +
		"malsukceso malsukcesas",
	negation: "not t no nicht kein keine pas non não ne",
	filler: "this that it also too equally the a so and but quite again has isn wasn doesn " +
		"das dies der die ein eine auch ebenfalls leider c ce cela ceci n le la l un une aussi également " +
		"esto esta este eso el las una también isto isso o as uma também questo questa il anche tio tiu ĉi ankaŭ",
	noun: "move line answer first play variation sequence zug erste antwort variante coup réponse premier " +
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

type verdictPatterns struct{ clause, capitals, denied, correct, wrong *regexp.Regexp }

var patterns = sync.OnceValue(func() verdictPatterns {
	const (
		this = `(?:これ|この手|这|這|也|이것|이 수|[黒黑白흑백]\d*)?(?:[がもはでの是也이도은]|\s)*`
		is   = `(?:です|でした|だ|図|图|圖|了|答案|입니다|이다|도|다|함|한다)*\s*$`
	)
	return verdictPatterns{
		clause: regexp.MustCompile(`([^.!?:;,()\r\n–—。！？：；，、]+)([?？]?)`),
		// Programs put these in a comment wherever there is room, as in "deadRIGHT".
		capitals: regexp.MustCompile(`(TOP |UPPER |LOWER |BOTTOM |THE )?(?:^|\b|[a-z]|CHOICE|FORCE)(RIGHT|WRONG)(?:\b|[A-Z][a-z]|CHOICE|FORCE)`),
		denied:   regexp.MustCompile(`不正解|不正[确確]|正解では(?:ない|ありません)|不是正解|정[답해]이? 아[니닙님]`),
		correct:  regexp.MustCompile(`^[^\pL]*` + this + `(?:正解|正[确確]|成功|정답|정해|성공)` + is),
		wrong:    regexp.MustCompile(`(?:([黒黑白흑백])\d*[のはが的의이은]?\s*)?(?:失敗|失败|错误|錯誤|실패|오답)` + is),
	}
})

var dashes = strings.NewReplacer("--", ",", " - ", ",")

// verdictIn returns the first verdict of a comment.
func verdictIn(comment string, solver board.Player) Verdict {
	comment = dashes.Replace(strings.TrimSpace(comment))
	for i, clause := range patterns().clause.FindAllStringSubmatch(comment, -1) {
		text, isQuestion := strings.TrimSpace(clause[1]), clause[2] != ""
		if isQuestion {
			continue
		}
		for _, said := range []Verdict{verdictInWords(text, solver, i == 0), verdictInCapitals(text), verdictInCharacters(text, solver)} {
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

// verdictInWords reads a clause of a language with blanks. Only an opening may go on with words of its own.
func verdictInWords(clause string, solver board.Player, isOpening bool) Verdict {
	var words []role
	for word := range strings.FieldsFuncSeq(strings.ToLower(clause), func(r rune) bool { return !unicode.IsLetter(r) }) {
		words = append(words, roles()[word])
	}
	at := slices.IndexFunc(words, func(r role) bool { return r <= failsWord })
	if at < 0 || words[at] == otherWord {
		return Unjudged
	}
	before, word, after := words[:at], words[at], words[at+1:]
	for len(after) > 0 && (after[0] == noun || after[0] == rightWord || after[0] == correctWord && word == rightWord) {
		word, after = min(word, after[0]), after[1:] // as in "correct answer" and "solución correcta"
	}
	standsAlone := !slices.ContainsFunc(after, func(r role) bool { return r != filler })
	pointsElsewhere := len(after) > 0 && after[0] == copula && word <= rightWord
	if !standsAlone && (!isOpening || word == rightWord || pointsElsewhere) {
		return Unjudged
	}
	opponent := whiteWord
	if solver == board.White {
		opponent = blackWord
	}
	isOfOpponent, isDenied := slices.Contains(before, opponent), slices.Contains(before, negation)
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
