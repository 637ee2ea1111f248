package sgf

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"gobantex/grammar"
)

// This file turns a record's bytes into text. That comes before parsing, since the second
// byte of a Shift_JIS, GBK or Big5 character may be that of "\" or "]".

const (
	// leastConfidence is what the detector must have for its answer to pass without a warning.
	leastConfidence = 0.75
	// defaultCharset is that of the SGF standard.
	defaultCharset = "ISO-8859-1"
)

// decode converts a whole file. asked is the author's option charset.
func decode(name, data, asked string, report func(grammar.Diagnostic)) *grammar.Source {
	source := &grammar.Source{Name: name}
	// UTF-16 states its byte order with a mark, or else in how it writes the opening parenthesis.
	switch data[:min(2, len(data))] {
	case "\xff\xfe", "(\x00":
		source.Text = convert(data, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
	case "\xfe\xff", "\x00(":
		source.Text = convert(data, unicode.UTF16(unicode.BigEndian, unicode.UseBOM))
	default:
		source.Text = data
		if !isUTF8(data) {
			decodeGames(source, asked, report)
		}
	}
	return source
}

// convert returns data as UTF-8. Bytes that the encoding does not have become U+FFFD.
func convert(data string, from encoding.Encoding) string {
	text, _ := from.NewDecoder().String(data) // no decoder fails on bad bytes
	return text
}

// isUTF8 reports whether data needs no decoding. ISO-2022 passes for UTF-8, but for its escapes.
func isUTF8(data string) bool { return utf8.ValidString(data) && !strings.Contains(data, "\x1b$") }

// A piece is one game of a file, with whatever follows it up to the next.
type piece struct {
	// text is the bytes of the file until isDecoded is set.
	text      string
	isDecoded bool
	// stated is the name that the author or the game gives its encoding, if any.
	stated string
}

// decodeGames converts the text of a source, each game by the encoding that it states.
// The games that state none share the one that the detector finds for them.
func decodeGames(source *grammar.Source, asked string, report func(grammar.Diagnostic)) {
	var pieces []piece
	var undecoded []piece
	for start := 0; start < len(source.Text); {
		end := nextGame(source.Text, start+1)
		game := decodeAsStated(source.Text[start:end], asked)
		pieces = append(pieces, game)
		if !game.isDecoded {
			undecoded = append(undecoded, game)
		}
		start = end
	}
	var found detection
	if len(undecoded) > 0 {
		found = detect(undecoded)
	}
	var text strings.Builder
	var warnings []grammar.Diagnostic
	for _, game := range pieces {
		if game.isDecoded {
			text.WriteString(game.text)
			continue
		}
		statesUnknown := game.stated != "" && encodingNamed(game.stated) == nil
		if warnings == nil && (!found.isSure || statesUnknown) {
			start := grammar.Span{Source: source, Start: text.Len(), End: text.Len()}
			warnings = append(warnings, found.warning(start, game.stated))
		}
		text.WriteString(convert(game.text, found.encoding))
	}
	source.Text = text.String()
	for _, warning := range warnings { // only now can a reporter show their lines
		report(warning)
	}
}

// decodeAsStated converts a game by the author's option, or else by its own statement, unless its bytes belie that.
func decodeAsStated(data, asked string) piece {
	if isUTF8(data) {
		return piece{text: data, isDecoded: true}
	}
	isAsked := asked != "" && asked != "auto"
	game := piece{text: data, stated: asked}
	if !isAsked {
		game.stated = statedIn(data)
	}
	named := encodingNamed(game.stated)
	if named == nil {
		return game
	}
	text := convert(data, named)
	// A statement that no longer reads as itself is false: CA[UTF-16] in single bytes, say.
	fits := !strings.ContainsRune(text, utf8.RuneError) && strings.Contains(text, game.stated)
	if isAsked || fits {
		game.text = text
		game.isDecoded = true
	}
	return game
}

// statedIn returns the value of SGF's CA or of UGF's Lang. GIB and NGF have no such field.
func statedIn(data string) string {
	_, rest, found := strings.Cut(data, "CA[")
	if !found {
		_, rest, _ = strings.Cut(data, "\nLang=")
	}
	length := max(0, strings.IndexAny(rest, "]\r\n"))
	return strings.TrimSpace(rest[:length])
}

// A detection is the encoding that is taken for games which state none.
type detection struct {
	name     string
	encoding encoding.Encoding
	isSure   bool
}

// detect asks the detector, once.
func detect(games []piece) detection {
	result := chardet.Detect(wordsOf(games))
	named := encodingNamed(result.Charset)
	if named == nil {
		return detection{name: defaultCharset, encoding: encodingNamed(defaultCharset)}
	}
	return detection{name: result.Charset, encoding: named, isSure: result.Confidence >= leastConfidence}
}

// wordsOf returns those nodes of some games that need decoding, up to a bound on the detector's time.
// The others are left out because it would take a run of ";B[pd];W[dp]" for a Western language.
func wordsOf(games []piece) []byte {
	const mostBytes = 64 << 10
	var words []byte
	for _, game := range games {
		for node := range strings.SplitAfterSeq(game.text, ";") {
			if len(words) < mostBytes && !isUTF8(node) {
				words = append(words, node...)
			}
		}
	}
	return words[:min(len(words), mostBytes)]
}

// warning tells the author which encoding was taken for a game, and how to settle it.
func (d detection) warning(at grammar.Span, stated string) grammar.Diagnostic {
	var cause string
	switch {
	case stated == "":
		cause = "the record does not state its encoding"
	case encodingNamed(stated) == nil:
		cause = "the encoding " + grammar.Quote(stated) + " is unknown"
	default:
		cause = "the record is not in " + grammar.Quote(stated) + ", as it states"
	}
	const fix = `if its text is right, add the option "charset = %s" (for list, import and find, --charset %[1]s); ` +
		"if not, name another, such as GBK, Big5, Shift_JIS or EUC-KR"
	message := cause + "; it is read as " + d.name + ", which may be wrong"
	return grammar.SGFCharset.At(at, message).WithFix(fmt.Sprintf(fix, d.name))
}
