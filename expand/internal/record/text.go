package record

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
)

// A Wording turns what a record says into TeX.
type Wording struct {
	lang.Language
	// Escape is the package's Escape, fitted to the document's encoding.
	Escape func(string) string
	Laying

	// edit, if set, changes a comment before it is printed.
	edit func(string) string
	// isChapter sets a line such as **The players** in bold, and " -- " as a dash.
	isChapter bool
}

var annotations = []struct {
	property    string
	plain, very lang.Word
}{
	{"TE", "tesuji", "very good tesuji"},
	{"BM", "bad move", "very bad move"},
	{"DO", "doubtful", "doubtful"},
	{"IT", "interesting", "interesting"},
	{"GB", "good for black", "very good for black"},
	{"GW", "good for white", "very good for white"},
	{"DM", "even", "even"},
	{"UC", "unclear", "unclear"},
}

// hasComment reports whether Comment gives anything. It warns of nothing, since the text may never be printed.
func (Wording) hasComment(step game.Step, o *style.Record) bool {
	quiet := Wording{Language: lang.Language{Word: func(w lang.Word) string { return string(w) }}, Escape: Escape}
	return quiet.Comment(step, o, Paragraph) != ""
}

// Comment returns a step's name, annotations and comment. between parts its paragraphs.
func (w Wording) Comment(step game.Step, o *style.Record, between string) string {
	var pieces []string
	if o.Annotations {
		if name := w.Escape(w.AsShown(step.Text("N", " "))); name != "" {
			pieces = append(pieces, `\textbf{`+sentence(name)+"}")
		}
		for _, a := range annotations {
			switch p := step.Get(a.property); {
			case p == nil || len(p.Values[0]) > 2: // the Nihon Ki-in writes a title in TE
			case game.Integer(p, 1) == 2:
				pieces = append(pieces, sentence(w.judgement(a.very)))
			default:
				pieces = append(pieces, sentence(w.judgement(a.plain)))
			}
		}
	}
	comment := w.prose(w.AsShown(w.authorsText(step, o)), between)
	if comment != "" {
		pieces = append(pieces, comment)
	}
	return strings.Join(pieces, " ")
}

// authorsText returns what is printed of a step's comment.
func (w Wording) authorsText(step game.Step, o *style.Record) string {
	comment := step.Text("C", "\n")
	if !o.AI.Comments {
		comment = analysis.AuthorsPart(lineEnds.Replace(comment))
	}
	if !o.Chat {
		comment = withoutChat(comment)
	}
	if w.edit != nil {
		comment = w.edit(lineEnds.Replace(comment))
	}
	return comment
}

func (w Wording) judgement(word lang.Word) string {
	if w.Swapped {
		word = Opposite(word)
	}
	return w.Word(word)
}

func sentence(s string) string {
	last, _ := utf8.DecodeLastRuneInString(s)
	switch {
	case strings.ContainsRune(".!?。！？", last):
		return s
	case unicode.In(last, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return s + "。"
	}
	return s + "."
}

var chatLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*[^\s:]+( \[[^\]]*\])?: `) })

func withoutChat(comment string) string {
	lines := strings.Split(lineEnds.Replace(comment), "\n")
	ranked := false
	for i, line := range lines {
		if strings.TrimSpace(line) == "-- chat --" {
			lines = lines[:i]
			break
		}
		m := chatLine().FindStringSubmatch(line)
		ranked = ranked || m != nil && m[1] != ""
	}
	var kept []string
	for _, line := range lines {
		if !ranked || !chatLine().MatchString(line) {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

func (w Wording) or(own string, word lang.Word) string {
	if own != "" {
		return own
	}
	return w.Word(word)
}

func (w Wording) name(p board.Player, o *style.Record) string {
	if w.shown(p) == board.Black {
		return w.or(o.BlackName, lang.Black)
	}
	return w.or(o.WhiteName, lang.White)
}

var endingWords = [...]lang.Word{
	game.Unknown: lang.UnknownResult, game.Void: lang.Void, game.Draw: lang.Draw, game.Win: lang.Win,
	game.ByPoints: lang.WinByPoints, game.ByResignation: lang.WinByResign, game.OnTime: lang.WinOnTime, game.ByForfeit: lang.WinByForfeit,
}

// result says an RE in words.
func (w Wording) result(re string, o *style.Record) string {
	result := game.ParseResult(re)
	if o.Result.Format == "raw" || result.Ending == game.Unreadable {
		return w.Escape(w.AsShown(re))
	}
	return w.Victory(endingWords[result.Ending], w.name(result.Winner, o), result.Margin)
}

// Decimal writes a score with no needless zeros.
func Decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
