package sgf

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	utf "golang.org/x/text/encoding/unicode"

	"gobantex/grammar"
)

// This file turns a record's bytes into text. That comes before parsing, since the second
// byte of a Shift_JIS, GBK or Big5 character may be that of "\" or "]".

// A charset is an encoding with the characters by which it is guessed, if it can be.
type charset struct {
	// names has the usual one, and then what Go programs write though no registry knows it.
	names    string
	encoding encoding.Encoding
	frequent string
}

var (
	latin1    = &charset{"latin1 ansi western", charmap.Windows1252, ""}
	chinese   = &charset{"gbk euccn gb231280", simplifiedchinese.GB18030, frequentZh}
	guessable = []*charset{
		latin1,
		chinese,
		{"shiftjis cp932 mskanji windows31j xsjis", japanese.ShiftJIS, frequentJa},
		{"euckr cp949 uhc ksc56011987", korean.EUCKR, frequentKo},
		{"big5 cp950 big5hkscs", traditionalchinese.Big5, frequentTw},
		{"eucjp xeucjp", japanese.EUCJP, frequentJa},
	}
)

// findCharset returns the encoding with a name, whatever its case and punctuation, or nil.
func findCharset(name string) *charset {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	registered := lookUp(name, bare)
	if registered == simplifiedchinese.GBK {
		return chinese
	}
	for _, c := range guessable {
		if c.encoding == registered || slices.Contains(strings.Fields(c.names), bare) {
			return c
		}
	}
	if strings.HasPrefix(bare, "utf") || bare == "unicode" { // true UTF-16 never comes here
		return &charset{bare, utf.UTF8, ""}
	}
	if registered == nil {
		return nil
	}
	return &charset{bare, registered, ""}
}

// hyphens puts back the punctuation that the registries insist on.
var hyphens = strings.NewReplacer("windows", "windows-", "koi8", "koi8-", "iso2022", "iso-2022-", "usascii", "us-ascii")

// lookUp asks the registry of the web, which knows what names really mean, and then IANA's.
func lookUp(name, bare string) encoding.Encoding {
	for _, spelling := range []string{name, bare, hyphens.Replace(bare)} {
		for _, index := range []func(string) (encoding.Encoding, error){htmlindex.Get, ianaindex.IANA.Encoding} {
			if found, err := index(spelling); err == nil && found != nil && found != encoding.Replacement {
				return found
			}
		}
	}
	return nil
}

func (c *charset) decode(data string) string {
	text, _ := c.encoding.NewDecoder().String(data) // bad bytes become U+FFFD, not errors
	return text
}

// isUTF8 reports whether data needs no decoding. ISO-2022 passes for UTF-8, but for its escapes.
func isUTF8(data string) bool { return utf8.ValidString(data) && !strings.Contains(data, "\x1b$") }

// decode converts a whole file. asked is the author's option.
func decode(name, data, asked string, report func(grammar.Diagnostic)) *grammar.Source {
	source := &grammar.Source{Name: name}
	switch {
	case strings.HasPrefix(data, "\xff\xfe") || strings.HasPrefix(data, "\xfe\xff") || strings.HasPrefix(data, "(\x00"):
		source.Text, _ = utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().String(data)
	case strings.HasPrefix(data, "\x00("):
		source.Text, _ = utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder().String(data)
	case isUTF8(data):
		source.Text = data
	default:
		decodeGames(source, data, asked, report)
	}
	return source
}

// decodeGames converts each game of a file by its own CA.
func decodeGames(source *grammar.Source, data, asked string, report func(grammar.Diagnostic)) {
	var text strings.Builder
	var warnings []grammar.Diagnostic
	var previous *charset
	for _, run := range runsOfOneEncoding(data) {
		if run.isUTF8 {
			text.WriteString(run.data)
			continue
		}
		chosen, complaint := choose(run, asked, previous)
		decoded := chosen.decode(run.data)
		if complaint != "" {
			at := text.Len() + max(0, strings.Index(decoded, "CA["))
			warnings = append(warnings, grammar.SGFCharset.At(grammar.Span{Source: source, Start: at, End: at}, complaint))
		}
		text.WriteString(decoded)
		previous = chosen
	}
	source.Text = text.String()
	for _, warning := range warnings {
		report(warning.WithFix("if its text is wrong, name the encoding with the option charset"))
	}
}

// A run is neighbouring games that say the same of their encoding. Together they are more to guess by.
type run struct {
	data, declared string
	isUTF8         bool
}

func runsOfOneEncoding(data string) []run {
	var runs []run
	runStart := 0
	for start := 0; start < len(data); {
		end := nextGame(data, start+1)
		game := run{data: data[start:end], declared: declaredIn(data[start:end]), isUTF8: isUTF8(data[start:end])}
		if n := len(runs) - 1; n >= 0 && runs[n].declared == game.declared && runs[n].isUTF8 == game.isUTF8 {
			runs[n].data = data[runStart:end]
		} else {
			runs, runStart = append(runs, game), start
		}
		start = end
	}
	return runs
}

// declaredIn returns the value of SGF's CA or of UGF's Lang.
func declaredIn(data string) string {
	_, rest, found := strings.Cut(data, "CA[")
	if !found {
		_, rest, _ = strings.Cut(data, "\nLang=")
	}
	return strings.TrimSpace(rest[:max(0, strings.IndexAny(rest, "]\r\n"))])
}

// choose returns the encoding of a run, and what the author should know of the choice.
// previous is that of the games before, if any.
func choose(r run, asked string, previous *charset) (_ *charset, complaint string) {
	isAsked := asked != "" && asked != "auto"
	if isAsked {
		r.declared = asked
	}
	named := findCharset(r.declared)
	switch {
	case r.declared == "" && strings.Contains(r.data, "\x1b$B"):
		return &charset{encoding: japanese.ISO2022JP}, ""
	case r.declared == "" && previous == nil:
		return guess(r.data), ""
	case r.declared == "":
		named = previous
	case named == nil:
		return latin1, "the encoding " + grammar.Quote(r.declared) + " is unknown, so the record is read as Latin-1"
	case isAsked:
		return named, ""
	}
	best := guess(r.data)
	if best == named || !best.isClearlyBetter(named, r.data) {
		return named, ""
	}
	if r.declared == "" || best.frequent == "" && named.frequent == "" {
		return best, ""
	}
	return best, "the record says that it is in " + r.declared + ", but it is read as " + strings.Fields(best.names)[0]
}
