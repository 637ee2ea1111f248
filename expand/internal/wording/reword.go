package wording

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/points"
	"gobantex/grammar"
)

// This file makes words follow a board that is turned or has its colours swapped.

// A Laying is how a board lies on the page.
type Laying struct {
	// Swapped says that the page shows Black for White.
	Swapped bool
	Turn    points.Symmetry
	// Size is that before the turn. About, unless zero, is the part that the words are about.
	Size  board.Size
	About board.Window
	UseI  bool
}

// Shown returns the player that the page shows for one of the record.
func (l Laying) Shown(p board.Player) board.Player {
	if l.Swapped {
		return p.Opponent()
	}
	return p
}

func (l Laying) isTurned() bool { return l.Turn != points.Symmetry{} }

// A Change is a word of a text, and what the page must say instead.
type Change struct {
	Start, End int
	Other      string
}

// A Rewording is what a text needs to follow its board.
type Rewording struct {
	Changes []Change
	// AgainstTurn and AgainstSwap, unless empty, are words that cannot follow.
	AgainstTurn, AgainstSwap string
}

// token takes words and commands whole. Chinese and Japanese have no blanks, so their words in which the colours mean something else are listed.
var token = grammar.Pattern(`https?://\S+|\b[BW]\+|\\?[\p{Latin}\d]+|흑백|\p{Hangul}+|面白|明白|空白|告白|白白|白熱|白热|[黒黑白]|[\p{Cyrillic}\p{Thai}\p{Arabic}\p{Hebrew}\p{Greek}]{3,}`)

//nolint:misspell // most of it is not English
var direction = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:((?:is|are|was|were|be|been|has|have|had|liberty|liberties|aji|nothing) left|links up|on top of)|` +
		`(?:left|right|top|bottom|upper|lower)most|(?:up|down|left|right)wards?|rows?|columns?|(?:above|below) (?:\d+|[a-z]|it|the \w* ?stones?)|stones? (?:above|below)|` +
		`nord|sud|ouest|norte|oeste|(?:de|em|por) (?:cima|baixo)|left|top|bottom|upper|lower (?:side|edge|corner|left|right|group|stones?|half|part)|(?:north|south)(?:east|west)?|east|west|` +
		`right[- ](?:hand|side|edge|corner)|(?:the|on|to) right(?:$|[^\w\s]| (?:of|group|stones?|and|or|is|with)\b)|` +
		`links|rechts|oben|unten|(?:link|recht|ober|unter)e[nrms]|linke|rechte|obere|untere|` +
		`gauche|droite|(?:en|du) (?:haut|bas)|(?:bord|coin|côté) (?:droit|supérieur|inférieur)|` +
		`izquierd[ao]s?|derech[ao]s?|arriba|abajo|esquerd[ao]s?|direit[ao]s?|(?:lado|lato|esquina|canto|angolo|parte|borde|bordo) (?:superior|inferior)e?|` +
		`sinistr[ao]|destr[ao]|in (?:alto|basso)|(?:mal)?(?:dekstr|supr)[ae]j?n?)(?:\b|$|\W)|` +
		`[左右][上下辺边邊側侧方面]?|[上下][辺边邊方面側侧]|の[上下]|왼쪽|오른쪽|위쪽|아래쪽|[좌우][상하변측]|[상하]변`)
})

var (
	// endsBeforePoint finds the words after which "B2" is a point, and no move of Black's.
	endsBeforePoint = grammar.Pattern(`(?i)(?:^|\PL)(?:at|on|auf|en|à|em|in|ĉe|point|plays?|black|white)[ ~]+$`)
	hasWhiteMove    = grammar.Pattern(`\b[Ww]\d+\b`)
	// shortColor finds a B that is a player and no label, other abbreviations, and stones.
	shortColor = grammar.Pattern(`\bB(?:'s| (?:to (?:play|move|kill|live)|lives|dies|wins|plays))\b|\b(?:Wh|Bl|Blk)\b|●|○ ?\d|Weiß (?:man|ich|er|sie|jemand)\b`)
)

// Reword finds the colours, coordinates and names of moves in a text, in any of the ten languages.
func (l Laying) Reword(text string, code lang.Code) Rewording {
	if !l.Swapped && !l.isTurned() {
		return Rewording{}
	}
	r := reworder{Laying: l, text: text}
	r.isJapanese = code == "ja" || strings.ContainsFunc(text, func(r rune) bool { return r == '黒' || unicode.Is(unicode.Hiragana, r) })
	r.hasOwnInitials = slices.Contains([]lang.Code{"de", "fr", "es", "pt", "it", "eo"}, code)
	r.namesMoves = hasWhiteMove().MatchString(text)
	for _, found := range token().FindAllStringIndex(text, -1) {
		r.read(found[0], found[1])
	}
	for _, match := range direction().FindAllStringSubmatch(text, -1) {
		if match[1] == "" {
			r.cannotTurn(strings.TrimFunc(match[0], func(r rune) bool { return !unicode.IsLetter(r) }))
		}
	}
	r.cannotSwap(shortColor().FindString(text))
	return r.Rewording
}

type reworder struct {
	Laying
	Rewording
	text                   string
	isJapanese, namesMoves bool
	// hasOwnInitials says that the language does not write B for Black and W for White.
	hasOwnInitials bool
}

func (r *reworder) cannotTurn(word string) {
	if r.isTurned() && r.AgainstTurn == "" {
		r.AgainstTurn = word
	}
}

func (r *reworder) cannotSwap(word string) {
	if r.Swapped && r.AgainstSwap == "" {
		r.AgainstSwap = word
	}
}

func (r *reworder) swap(start, end int, other string) {
	if r.Swapped && other != "" {
		r.Changes = append(r.Changes, Change{start, end, other})
	}
}

var otherInitial = map[byte]string{'B': "W", 'W': "B", 'b': "w", 'w': "b"}

func (r *reworder) read(start, end int) {
	word := r.text[start:end]
	first := []rune(word)[0]
	switch {
	case strings.HasPrefix(word, "http") || first == '\\' || word == "흑백":
	case strings.HasSuffix(word, "+"): // a result
		r.swap(start, start+1, otherInitial[word[0]])
	case len(word) > 1 && strings.Trim(word[1:], "0123456789") == "":
		r.readNumbered(start, end)
	case unicode.Is(unicode.Latin, first):
		name := strings.TrimRight(word, "0123456789") // as in "Black1"
		other, isSure := otherColor(name, r.text[:start])
		r.swap(start, start+len(name), other)
		if !isSure {
			r.cannotSwap(word)
		}
	case unicode.Is(unicode.Hangul, first): // particles follow without a blank
		r.swap(start, start+len("흑"), otherCharacter(string(first), false))
	case unicode.Is(unicode.Han, first):
		r.swap(start, end, otherCharacter(word, r.isJapanese))
	case unicode.IsLetter(first): // of a language whose words we do not know
		r.cannotSwap(word)
		r.cannotTurn(word)
	}
}

// readNumbered tells a point such as D8 from a move such as W1. B2 may be either.
func (r *reworder) readNumbered(start, end int) {
	word := r.text[start:end]
	at, isPoint := r.pointNamed(word)
	otherPlayer := otherInitial[word[0]]
	isOutside := r.About != board.Window{} && !r.About.Contains(at)
	switch {
	case (!isPoint || isOutside) && (strings.ContainsAny(word, "NSP") || otherPlayer != "" && r.hasOwnInitials): // Noir, Schwarz, Pretas
		r.cannotSwap(word)
	case isPoint && (otherPlayer == "" || endsBeforePoint().MatchString(r.text[max(start-12, 0):start])):
		r.move(start, end, at)
	case !isPoint || isOutside || r.namesMoves:
		r.swap(start, start+1, otherPlayer)
	default:
		r.cannotSwap(word)
		r.cannotTurn(word)
	}
}

func (r *reworder) pointNamed(word string) (board.Point, bool) {
	name := strings.ToUpper(word)
	for row := 1; row <= r.Size.Rows; row++ {
		for _, column := range []int{int(name[0]-'A') + 1, int(name[0] - 'A')} { // with the letter I, and without
			if at := (board.Point{Column: column, Row: row}); r.Size.Contains(at) && at.Name(r.UseI) == name {
				return at, true
			}
		}
	}
	return board.Point{}, false
}

func (r *reworder) move(start, end int, at board.Point) {
	name := r.Turn.Point(at, r.Size).Name(r.UseI)
	if unicode.IsLower(rune(r.text[start])) {
		name = strings.ToLower(name)
	}
	if r.isTurned() {
		r.Changes = append(r.Changes, Change{start, end, name})
	}
}

// AsShown returns a text of the record as it fits the page.
func (w Wording) AsShown(text string) string {
	var shown strings.Builder
	done := 0
	for _, change := range w.Reword(text, w.Code).Changes {
		shown.WriteString(text[done:change.Start] + change.Other)
		done = change.End
	}
	return shown.String() + text[done:]
}
