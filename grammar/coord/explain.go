package coord

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"gobantex/grammar"
)

// A slip is a common way to mistype a coordinate, with its repair.
type slip struct {
	reason  string
	pattern *regexp.Regexp
	repair  string
}

var slips = sync.OnceValue(func() []slip {
	return []slip{
		{"a comma is missing", regexp.MustCompile(`([A-Z]\d+|pass)[\s.]*([A-Z]{1,2}\d|pass)`), "$1, $2"},
		{"a comma is missing", regexp.MustCompile(`(\d)[\s.]*([A-Z]{1,2}\d)`), "$1, $2"},
		{"no blank may stand beside a colon", regexp.MustCompile(`\s*:\s*`), ":"},
		{"no blank may part a column from its row", regexp.MustCompile(`([A-Z])\s+(\d)`), "$1$2"},
		{"no blank may stand inside an operator", regexp.MustCompile(`([-|])\s+([-|])`), "$1$2"},
		{"a line is written with two hyphens", regexp.MustCompile(`(\d)\s*(?:-|-{3,}|->|to)\s*([A-Z])`), "$1 -- $2"},
		{"a range is written with a colon", regexp.MustCompile(`(\d)(?:-+|\.\.+)(\d)|([A-Z])(?:-+|\.\.+)([A-Z])`), "$1$3:$2$4"},
		{"the column comes before the row", regexp.MustCompile(`^(\d+)\s*([A-Z]+)$`), "$2$1"},
		{"braces and parentheses are not part of a coordinate", regexp.MustCompile(`[{}()]`), ""},
		{"a full stop is not part of a coordinate", regexp.MustCompile(`\.$`), ""},
	}
})

// explain says in an author's words why item is not a coordinate, and what to
// write if a few repairs make it one.
func explain(item string) (message, fix string, replacement *string) {
	var reasons []string
	repaired := grammar.Readable(item)
	try := func(reason, result string) bool {
		if result != repaired {
			reasons, repaired = append(reasons, reason), result
		}
		return len(reasons) > 0 && parses(repaired)
	}
	message = grammar.Quote(item) + " is not a coordinate"
	if len(item) > 200 {
		return message, "", nil
	}
	ascii, stranger := toASCII(repaired)
	done := try(stranger, strings.Trim(ascii, grammar.Blanks)) || try("columns are capital letters", capitalise(repaired))
	for _, s := range slips() {
		done = done || try(s.reason, s.pattern.ReplaceAllString(repaired, s.repair))
	}
	switch {
	case done && repaired == "":
		return message + ": " + reasons[0], "remove it", &repaired
	case done:
		return message + ": " + reasons[0], "write " + repaired, &repaired
	case stranger != "":
		return message + ": " + stranger, "", nil
	case strings.Contains(item, "--") || strings.Contains(item, "-|") || strings.Contains(item, "|-"):
		return message + ": an operator needs a point, a segment or a rectangle such as A1:C3 on each side", "", nil
	}
	return message, "write a column and a row such as D4, a range such as A1:C3, or a path such as A1 -| C3", nil
}

func parses(list string) bool {
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' }) {
		if parseForm(strings.Trim(item, grammar.Blanks)) == nil {
			return false
		}
	}
	return true
}

// capitalise leaves the words of the language, r, to, pass and elsewhere, in lower case.
func capitalise(item string) string {
	upper := strings.NewReplacer("PASS", "pass", "ELSEWHERE", "elsewhere").Replace(strings.ToUpper(item))
	b := []byte(strings.ReplaceAll(upper, " TO ", " to "))
	for i := 1; len(b) == len(item) && i < len(b)-1; i++ {
		if before := strings.TrimRight(item[:i], grammar.Blanks); item[i] == 'r' && !isDigit(item[i+1]) &&
			before != "" && isDigit(before[len(before)-1]) {
			b[i] = 'r'
		}
	}
	return string(b)
}

// toASCII replaces the look-alikes that word processors put in, and names the first.
func toASCII(item string) (ascii, reason string) {
	var b strings.Builder
	for _, r := range item {
		name, plain := lookAlike(r)
		if name != "" && reason == "" {
			reason = fmt.Sprintf("it holds %s (U+%04X)", name, r)
		}
		b.WriteString(plain)
	}
	return b.String(), reason
}

func lookAlike(r rune) (name, plain string) {
	switch {
	case r == '~':
		return "a tie, TeX's no-break space", " "
	case r < 0x80:
		return "", string(r)
	case r == '\u00a0' || r == '\u202f' || r == '\u2007':
		return "a no-break space", " "
	case unicode.IsSpace(r):
		return "a typographic space", " "
	case r == '–' || r == 0x96: // 0x96 and 0x97 are the dashes of Windows-1252
		return "a typographic dash, the en dash", "--"
	case r == '—' || r == 0x97:
		return "a typographic dash, the em dash", "--"
	case r == '−' || unicode.Is(unicode.Pd, r):
		return "a typographic dash", "-"
	case unicode.Is(unicode.Cf, r):
		return "an invisible character", ""
	case r == '、':
		return "an ideographic comma", ","
	case '！' <= r && r <= '～':
		return "a full-width character", string(r - '！' + '!')
	}
	return "the character " + string(r), string(r)
}
