package record

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
)

// Escape returns TeX that prints text as it is, on one line, under any babel language.
func Escape(text string) string {
	var b strings.Builder
	previous := ' '
	for _, r := range strings.Join(strings.Fields(grammar.Readable(text)), " ") {
		switch r {
		case '#', '$', '%', '&', '_', '{', '}':
			b.WriteString(`\` + string(r))
		case '\\', '^', '~', '<', '>', '|':
			names := [...]string{"backslash", "asciicircum", "asciitilde", "less", "greater", "bar"}
			b.WriteString(`\text` + names[strings.IndexRune(`\^~<>|`, r)] + "{}")
		case '"':
			b.WriteString(`{\char34}`)
		case '[', ']', '*': // after \\ or \item these would be arguments
			b.WriteString("{" + string(r) + "}")
		case '-', '`', '\'', ',':
			if previous == r || r == '`' && (previous == '!' || previous == '?') {
				b.WriteString(`{\kern0pt}`) // no ligature
			}
			b.WriteRune(r)
		case unicode.ReplacementChar:
			b.WriteByte('?')
		default:
			if !unicode.In(r, unicode.Cc, unicode.Cf) {
				b.WriteRune(r)
			}
		}
		previous = r
	}
	return b.String()
}

// A Wording turns what a record says into TeX.
type Wording struct {
	// Word returns a word of the document's language.
	Word func(lang.Word) string
	// Escape is the package's Escape, fitted to the document's encoding.
	Escape func(string) string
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

// Comment returns a step's name, annotations and comment.
func (w Wording) Comment(step game.Step, o *style.Record) string {
	var pieces []string
	if o.Annotations {
		if name := w.Escape(step.Text("N", " ")); name != "" {
			pieces = append(pieces, `\textbf{`+sentence(name)+"}")
		}
		for _, a := range annotations {
			switch p := step.Get(a.property); {
			case p == nil || len(p.Values[0]) > 2: // the Nihon Ki-in writes a title in TE
			case game.Integer(p, 1) == 2:
				pieces = append(pieces, sentence(w.Word(a.very)))
			default:
				pieces = append(pieces, sentence(w.Word(a.plain)))
			}
		}
	}
	comment := step.Text("C", "\n")
	if !o.Chat {
		comment = withoutChat(comment)
	}
	comment = w.Escape(comment)
	if comment != "" {
		pieces = append(pieces, comment)
	}
	return strings.Join(pieces, " ")
}

func sentence(s string) string {
	if strings.HasSuffix(s, ".") || strings.HasSuffix(s, "!") || strings.HasSuffix(s, "?") {
		return s
	}
	return s + "."
}

var chatLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*[^\s:]+( \[[^\]]*\])?: `) })

func withoutChat(comment string) string {
	lines := strings.FieldsFunc(comment, func(r rune) bool { return r == '\n' || r == '\r' })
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
	if p == board.Black {
		return w.or(o.BlackName, lang.Black)
	}
	return w.or(o.WhiteName, lang.White)
}

// fill puts text in place of a command such as \pgfgowinner.
func fill(template, command, text string) string {
	template = strings.ReplaceAll(strings.ReplaceAll(template, command+"{}", command), command+`\ `, command+" ")
	return strings.ReplaceAll(template, command, text)
}

// result says an RE in words.
func (w Wording) result(re string, o *style.Record) string {
	upper := strings.ToUpper(re)
	margin, won := strings.CutPrefix(strings.TrimLeft(upper, "BW"), "+")
	margin = strings.TrimSpace(margin)
	var word lang.Word
	switch {
	case o.Result.Format == "raw":
	case upper == "0" || upper == "DRAW" || upper == "JIGO":
		return w.Word(lang.Draw)
	case upper == "VOID":
		return w.Word(lang.Void)
	case upper == "?":
		return w.Word(lang.UnknownResult)
	case !won || upper[1%len(upper)] != '+':
	case margin == "":
		word = lang.Win
	case margin == "R" || margin == "RESIGN":
		word = lang.WinByResign
	case margin == "T" || margin == "TIME":
		word = lang.WinOnTime
	case margin == "F" || margin == "FORFEIT":
		word = lang.WinByForfeit
	case strings.Trim(margin, "0123456789.") == "":
		if points, err := strconv.ParseFloat(margin, 64); err == nil {
			word, margin = lang.WinByPoints, Decimal(points)
		}
	}
	if word == "" || upper[0] == '+' {
		return w.Escape(re)
	}
	winner := board.Black
	if upper[0] == 'W' {
		winner = board.White
	}
	text := fill(fill(w.Word(word), `\pgfgowinner`, w.name(winner, o)), `\pgfgopoints`, margin)
	if margin == "1" {
		return strings.Replace(text, " 1 points", " 1 point", 1)
	}
	return text
}

// Decimal writes a score with no needless zeros.
func Decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
