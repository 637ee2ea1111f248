package grammar

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func spanOf(source *Source, item string) Span {
	start := strings.LastIndex(source.Text, item)
	return Span{Source: source, Start: start, End: start + len(item)}
}

func TestFormat(t *testing.T) {
	source := &Source{Name: "a.tex", Text: ByteOrderMark + "\\def\\x{\t\xe9 B 3}\rskipped\r\né \\x\n"}
	at := spanOf(source, "B 3")
	at.Use = &Use{Name: `\x`, At: spanOf(source, `\x`)}
	want := "a.tex:1:11: warning: bad [unknown-coordinate]\n" +
		"    \\def\\x{\té B 3}\n" +
		"           \t  ^~~\n" +
		"    fix: write B3\n" +
		"a.tex:3:3: note: in \\x, used here\n" +
		"    é \\x\n" +
		"      ^~\n"
	d := UnknownCoordinate.At(at, "bad").WithFix("write B3")
	if got := d.Format(false); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(d.Format(true), ""); got != want || d.Format(true) == want {
		t.Errorf("colour must add only escapes; got\n%s", got)
	}
}

func TestFormatShortensLongLinesAndDisarmsEscapes(t *testing.T) {
	source := &Source{Name: "a.tex", Text: strings.Repeat("x", 5000) + "\x1b[2Jitem" + strings.Repeat("y", 5000)}
	if got := Syntax.At(spanOf(source, "item"), "bad").Format(false); len(got) > 500 || strings.Contains(got, "\x1b") || !strings.Contains(got, ":1:5005:") {
		t.Errorf("got %q", got)
	}
}

func TestColumnsOfLongLinesCountCharacters(t *testing.T) {
	characters := []string{"a", "é", "碁", "\U0001F600", "\xe9", "b", "c"} // one is Latin-1
	const repeats = 2000
	line := strings.Repeat(strings.Join(characters, ""), repeats)
	source := &Source{Name: "a.sgf", Text: ByteOrderMark + line + "\r\n" + line}
	offset := len(ByteOrderMark)
	for lineNumber := 1; lineNumber <= 2; lineNumber++ {
		for i := range repeats * len(characters) {
			end := offset + len(characters[i%len(characters)])
			got := Span{Source: source, Start: offset, End: end}.Position()
			want := Position{File: "a.sgf", Line: lineNumber, Column: i + 1, EndColumn: i + 2}
			if got != want {
				t.Fatalf("byte %d is at %+v, want %+v", offset, got, want)
			}
			offset = end
		}
		offset += len("\r\n")
	}
}

func TestSuggest(t *testing.T) {
	for word, want := range map[string]string{"colour": "color", "lable": "label", "Scale": "scale", "banana": ""} {
		if got := Suggest(word, []string{"color", "label", "scale"}); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestEveryCodeIsDocumented(t *testing.T) {
	codes, err := os.ReadFile("code.go")
	if err != nil {
		t.Fatal(err)
	}
	docs, err := os.ReadFile("../docs/diagnostics.md")
	if err != nil {
		t.Fatal(err)
	}
	warnings, errors, _ := strings.Cut(string(docs), "\n## Errors")
	errors, hints, _ := strings.Cut(errors, "\n## Hints")
	for _, m := range regexp.MustCompile(`Code = "(.*)"`).FindAllStringSubmatch(string(codes), -1) {
		if section := map[Severity]string{Warning: warnings, Error: errors, Hint: hints}[Code(m[1]).severity()]; !strings.Contains(section, "| `"+m[1]+"` |") {
			t.Errorf("docs/diagnostics.md lacks the %s %s", Code(m[1]).severity(), m[1])
		}
	}
}
