package session

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"gobantex/cmd/internal/preview"
)

type visitor struct {
	*testing.T
	*Session
}

func filesOf(texts map[string]string) []File {
	var files []File
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		files = append(files, File{name, []byte(texts[name])})
	}
	return files
}

func opened(t *testing.T, main string, texts map[string]string) visitor {
	v := visitor{t, New()}
	ask[struct{}](v, "open", fmt.Sprintf(`{"main": %q}`, main), filesOf(texts)...)
	ask[editAnswer](v, "edit", fmt.Sprintf(`{"file": %q}`, main))
	return v
}

func ask[Answer any](v visitor, route, question string, files ...File) (answer Answer) {
	v.Helper()
	reply := v.Ask(route, []byte(question), files)
	if reply.Status != preview.Answered || json.Unmarshal(reply.Text, &answer) != nil {
		v.Fatalf("%s gives %d: %s", route, reply.Status, reply.Text)
	}
	return answer
}

func (v visitor) expectRefusal(route, reason string, files ...File) {
	v.Helper()
	if reply := v.Ask(route, []byte("{}"), files); reply.Status != preview.Refused || !strings.Contains(string(reply.Text), reason) {
		v.Errorf("%s gives %d, and not %q: %s", route, reply.Status, reason, reply.Text)
	}
}

func (v visitor) zipOf(texts map[string]string) File {
	data, err := pack(filesOf(texts), time.Now())
	if err != nil {
		v.Fatal(err)
	}
	return File{"project.zip", data}
}

// exported returns the files of the project's zip.
func (v visitor) exported(question string) map[string]string {
	ask[exportAnswer](v, "export", question)
	files, err := unpack(v.made[0].Data)
	if err != nil {
		v.Fatal(err)
	}
	texts := map[string]string{}
	for _, f := range files {
		texts[f.Name] = string(f.Data)
	}
	return texts
}

func document(body string) string {
	return "\\documentclass{article}\n\\usepackage{pgf-go}\n\\begin{document}\n" + body + "\n\\end{document}\n"
}

func TestPlacesAreThoseOfTheEditorInAFileAsWindowsSavesIt(t *testing.T) {
	const shown = "𝄞 é\n\\begin{goban}[9]\n\\stones[b]{B 3}\n\\end{goban}\n"
	at := func(text string) int { return strings.Index(shown, text) - len("𝄞é") + 3 } // in UTF-16, the two letters have three units
	v := opened(t, "a.tex", map[string]string{"a.tex": "\uFEFF" + strings.ReplaceAll(shown, "\n", "\r\n")})
	problems := ask[editAnswer](v, "edit", `{"file": "a.tex"}`).Problems
	if want := (change{stretch{at("B 3"), at("}\n\\end")}, "B3"}); len(problems) != 1 || problems[0].Fix.change != want {
		t.Fatalf("the problems are %+v", problems)
	}
	ask[editAnswer](v, "edit", `{"file": "a.tex"}`, File{"a.tex", bytes.Replace(v.dataOf("a.tex"), []byte("B 3"), []byte("B:C3"), 1)})
	list := ask[cursorAnswer](v, "cursor", fmt.Sprintf(`{"file": "a.tex", "position": %d}`, at("B 3")))
	if !slices.Equal(list.Points, []point{{"B3", true}, {"C3", true}}) {
		t.Errorf("the list is %+v", list)
	}
	click := ask[wish](v, "click", `{"names": ["C3"]}`)
	if want := (stretch{at("B 3"), at("B 3") + len("B:C3")}); click.File != "a.tex" || *click.Selection != want {
		t.Errorf("a click selects %+v", click.Selection)
	}
}

func TestTheMainFileOfAZipIsFound(t *testing.T) {
	v := visitor{t, New()}
	for want, texts := range map[string]map[string]string{
		"book/z.tex": {"book/a.tex": "% \\documentclass{x}", "book/b.tex": `\documentclass[z]{subfiles}`, "book/z.tex": document("")},
		"main.tex":   {"a.tex": document(""), "main.tex": document(""), "old/main.tex": document(""), "__MACOSX/._main.tex": ""},
		"b.tex":      {"b.tex": `\documentclass{x}\input{gobantex-drawings}`, "main.tex": document("")},
	} {
		if got := ask[takeAnswer](v, "take", "{}", v.zipOf(texts)).Main; got != want {
			t.Errorf("%s is taken for %s", got, want)
		}
	}
}

func TestABadZipIsRefused(t *testing.T) {
	v := visitor{t, New()}
	for _, name := range []string{"../a.tex", "/a.tex", `..\a.tex`, "C:/a.tex", "a/../../b.tex", "../"} {
		v.expectRefusal("take", "leaves the project's folder", v.zipOf(map[string]string{name: "", "a.tex": ""}))
	}
	many := map[string]string{}
	for i := range maxFiles + 1 {
		many[fmt.Sprint(i)] = ""
	}
	v.expectRefusal("take", "more than 2000 files", v.zipOf(many))
	v.expectRefusal("take", "damaged", File{"a.zip", v.zipOf(many).Data[:5000]})
	v.expectRefusal("take", "no LaTeX document", v.zipOf(map[string]string{"a.png": "x"}))
	for reason, header := range map[string]zip.FileHeader{
		"more than 100 MB": {UncompressedSize64: 1 << 63}, "cannot be unpacked": {UncompressedSize64: 1}, "password": {UncompressedSize64: 4, Flags: 1},
	} {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		header.Name, header.CompressedSize64 = "a.tex", 4
		content, _ := archive.CreateRaw(&header) // a buffer cannot fail
		_, _ = content.Write([]byte("text"))
		_ = archive.Close()
		v.expectRefusal("take", reason, File{"a.zip", packed.Bytes()})
	}
}

func TestRecordsBecomeADocumentInTheOrderOfTheirNames(t *testing.T) {
	v, problem := visitor{t, New()}, []byte("(;SZ[9]AB[aa][bb]AW[ba];B[ca])")
	answer := ask[takeAnswer](v, "take", "{}", File{"p10.sgf", problem}, File{"50% #1.sgf", problem}, File{"p002.sgf", problem})
	if text := string(v.made[0].Data); !answer.IsDraft || !strings.Contains(text, "{50- -1.sgf, p002.sgf, p10.sgf}") {
		t.Errorf("%+v comes with\n%s", answer, text)
	}
	v.expectRefusal("take", "bad.sgf:1", File{"bad.sgf", []byte("no game")})
}

func TestTheNotesOnADraftNameNoFlag(t *testing.T) {
	v := visitor{t, New()}
	notes := ask[takeAnswer](v, "take", `{"kind": "kifu"}`, File{"a.sgf", []byte("(;SZ[9];B[cc](;W[gg])(;W[gc]))")}).Notes
	if want := "left out: the variations of a.sgf; the kind commentary draws them, with the key variations = all"; !slices.Equal(notes, []string{want}) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestARecordThatTheProjectLacksJoinsIt(t *testing.T) {
	v := opened(t, "book/a.tex", map[string]string{"book/a.tex": document(`\sgfdiagrams{games/one}`)})
	v.expectRefusal("export", "first mend the error at book/a.tex:4")
	answer := ask[takeAnswer](v, "take", "{}", File{"one.sgf", []byte("(;SZ[9];B[cc])")})
	if answer.Main != "" || v.made[0].Name != "book/games/one.sgf" {
		t.Fatalf("%+v comes with %s", answer, v.made[0].Name)
	}
	if problems := ask[editAnswer](v, "edit", `{"file": "book/a.tex"}`, v.made...).Problems; len(problems) > 0 {
		t.Error(problems)
	}
}

func TestAProjectComesBackWithAllItsFiles(t *testing.T) {
	source := map[string]string{"book/a.tex": document(`\input{b}`), "book/b.tex": "\xe9 \\pgfgostone[b]\r\n", "book/font.otf": "\x00", "notes": "x"}
	exported := opened(t, "book/a.tex", source).exported("{}")
	if !strings.Contains(exported["book/b.tex"], `}{\pgfgostone[b]}`) || exported["book/gobantex-drawings.tex"] == "" {
		t.Fatal(exported["book/b.tex"])
	}
	stale := maps.Clone(exported)
	stale["book/gobantex-drawings/old.tex"] = ""
	v := opened(t, "book/a.tex", stale)
	if !maps.Equal(v.exported("{}"), exported) {
		t.Errorf("a refresh gives %v", slices.Collect(maps.Keys(v.exported("{}"))))
	}
	if got := v.exported(`{"asSource": true}`); !maps.Equal(got, source) {
		t.Errorf("the source is %q", got)
	}
}

func TestRecordsAreWrittenOutInAChapterAndInTheMainFile(t *testing.T) {
	v := opened(t, "a.tex", map[string]string{"a.tex": document(`\sgfdiagrams{g}\input{b}`), "b.tex": `\sgfdiagrams{g}`, "g.sgf": "(;SZ[9];B[cc])"})
	for _, file := range []string{"a.tex", "b.tex"} {
		ask[struct{}](v, "writeOut", fmt.Sprintf(`{"file": %q}`, file))
		if text := string(v.made[0].Data); !strings.Contains(text, `\moves{C7}`) || strings.Contains(text, `\sgf`) {
			t.Errorf("%s becomes\n%s", file, text)
		}
	}
}

func TestASecondDocumentLeavesTheDrawingsOfTheFirst(t *testing.T) {
	first := opened(t, "a.tex", map[string]string{"a.tex": document(`\pgfgostone[b]`), "b.tex": document(`\pgfgostone[w]`)}).exported("{}")
	both := opened(t, "b.tex", first).exported("{}")
	for name, text := range first {
		if both[name] != text && name != "b.tex" && name != ".gobantex-export.json" {
			t.Errorf("%s has changed", name)
		}
	}
	if !strings.Contains(both["b.tex"], `\input{gobantex-drawings-2}`) || !strings.Contains(both["gobantex-drawings-2.tex"], `\pgfgostone[w]`) {
		t.Errorf("the second is\n%s", both["b.tex"])
	}
	for _, main := range []string{"a.tex", "b.tex"} {
		if !maps.Equal(opened(t, main, both).exported("{}"), both) {
			t.Errorf("a refresh of %s changes the project", main)
		}
	}
}

func TestADiagramBecomesAGoban(t *testing.T) {
	diagram := File{"pasted.txt", []byte("$$B\n$$ -------\n$$ | . . .\n$$ | . X 1\n")}
	if got := ask[importAnswer](visitor{t, New()}, "import", "{}", diagram).Source; !strings.Contains(got, "{B18}") || !strings.Contains(got, "{C18}") {
		t.Error(got)
	}
}
