package expand_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/tikz"
)

type archive []txtar.File

func (a archive) ReadFile(name string) ([]byte, error) {
	for _, f := range a {
		if f.Name == name {
			return f.Data, nil
		}
	}
	return nil, fs.ErrNotExist
}

type testCase struct {
	name, source string
	want         []string
	files        archive
}

func readCases(t testing.TB) []testCase {
	names, err := filepath.Glob("../fixtures/cases/*.txtar")
	if err != nil || len(names) == 0 {
		t.Fatal("no cases", err)
	}
	var cases []testCase
	for _, name := range names {
		a, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range a.Files {
			if source, want, isCase := strings.Cut(string(f.Data), "=> "); isCase {
				cases = append(cases, testCase{f.Name, source, strings.Split(strings.TrimSpace(want), "\n=> "), a.Files})
			}
		}
	}
	return cases
}

// TestCases compares each document of fixtures/cases with its summary: a line for
// each board, perhaps one with the text around them, and one for each diagnostic.
// After an error only the diagnostics count.
func TestCases(t *testing.T) {
	for _, c := range readCases(t) {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, c.run(c.source)); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

const latin1Comment = "% caf\xe9"

func TestFilesAsPeopleSaveThem(t *testing.T) {
	cases := readCases(t)
	for form, save := range map[string]func(string) string{
		"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
		"CR":               strings.NewReplacer("\n", "\r").Replace,
		"byte order mark":  func(s string) string { return grammar.ByteOrderMark + s },
		"no final newline": strings.TrimSpace,
		"tabs":             strings.NewReplacer(", ", ",\t", " = ", "\t=\t").Replace,
		"Latin-1":          func(s string) string { return s + latin1Comment },
		"comments":         strings.NewReplacer(", ", ", % a } remark\n  ").Replace,
		"loose arguments":  strings.NewReplacer(`\stones[`, "\\stones\n[", `\moves{`, "\\moves %\n {", `\begin{goban}`, `\begin {goban}`).Replace,
	} {
		for i, c := range cases {
			if testing.Short() && (i+len(form))%16 != 0 {
				continue // each form takes a sample of the cases
			}
			movesPlaces := form == "comments" || form == "loose arguments" || form == "tabs"
			if movesPlaces && (strings.Contains(c.source, "$$") || strings.Contains(c.source, "$x$") || !isBoardLine(c.want[len(c.want)-1])) {
				continue
			}
			if diff := cmp.Diff(c.want, c.run(save(c.source))); diff != "" {
				t.Errorf("%s, saved with %s: -want +got:\n%s", c.name, form, diff)
			}
		}
	}
}

func isBoardLine(line string) bool { return '0' <= line[0] && line[0] <= '9' }

func (c testCase) run(source string) []string {
	result := expand.Document("main.tex", []byte(source), expand.Options{Files: c.files, Follow: true})
	var got []string
	if !grammar.HasErrors(result.Diagnostics) {
		for _, b := range result.Boards {
			head := b.Size.String()
			if b.Window != b.Size.Whole() {
				head += " " + b.Window.Name(b.UseI)
			}
			got = append(got, strings.TrimSpace(head+" "+summarise(b)))
		}
		if strings.Contains("\n"+strings.Join(c.want, "\n"), "\ntext ") {
			got = append(got, "text "+strings.Join(strings.Fields(textOf(result.Main.Parts)), " "))
		}
	}
	for _, d := range result.Diagnostics {
		got = append(got, fmt.Sprint(d.Code, " ", strings.TrimPrefix(d.At.Position().String(), "main.tex:")))
	}
	return got
}

// summarise writes a stone as D4, D4=1 with a number or D4~ as a prisoner, a mark
// as D4:shape or D4:text, and a note as 7@1.
func summarise(b *board.Board) string {
	fields := map[string][]string{}
	add := func(field, value string) { fields[field] = append(fields[field], value) }
	for _, s := range b.TopStones() {
		name := s.At.Name(b.UseI)
		if s.Label != nil {
			name += fmt.Sprint("=", s.Number)
		}
		if s.Prisoner {
			name += "~"
		}
		add(s.Player.String()[:1], name)
	}
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			what := item.Text
			if what == "" {
				what = string(item.Style.Shape)
			}
			add("marks", item.At.Name(b.UseI)+":"+what)
		case *board.Arrow:
			add("arrows", item.From.Name(b.UseI)+">"+item.To.Name(b.UseI))
		}
	}
	for _, n := range b.Notes {
		switch {
		case n.At == nil:
			add("notes", fmt.Sprint(n.Move.Number, "@pass"))
		case n.Letter != "":
			add("notes", fmt.Sprint(n.Move.Number, "@", n.Letter))
		default:
			add("notes", fmt.Sprint(n.Move.Number, "@", n.At.Number))
		}
	}
	if b.Prisoners != [3]int{} {
		add("prisoners", fmt.Sprint(b.Prisoners[board.Black], b.Prisoners[board.White]))
	}
	var parts []string
	for _, field := range []string{"b", "w", "n", "marks", "arrows", "notes", "prisoners"} {
		if len(fields[field]) > 0 {
			parts = append(parts, field+" "+strings.Join(fields[field], " "))
		}
	}
	return strings.Join(parts, " | ")
}

// textOf writes a picture in running text as <...>, and a figure's lines as [... / ...].
func textOf(parts page.Parts) string {
	var b strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case page.Written:
			b.WriteString(grammar.Text(part).String())
		case page.Check, *page.Prelude, *page.Inclusion, *page.Animation, *page.Graph:
		case *page.Group:
			b.WriteString(textOf(part.Parts))
		case page.Chapter:
			b.WriteString(textOf(part.Blocks))
		case page.Paragraph:
			b.WriteString(textOf(part.Content) + `\par`)
		case *page.Passage:
			b.WriteString(textOf(part.Opening))
			for _, e := range part.Entries {
				b.WriteString("[" + textOfFigure(e.Figure) + "] " + textOf(e.Text))
			}
		case *page.Sheet:
			b.WriteString(textOf(page.Parts{&page.Layout{Figures: part.AllFigures()}}))
		case page.Move:
			b.WriteString(textOf(part.Shown))
		case page.Picture:
			if part.Board.Raise != "" {
				b.WriteString("<" + summarise(part.Board) + ">")
			}
		case *page.Layout:
			for _, f := range part.Figures {
				b.WriteString("[" + textOfFigure(f) + "] ")
			}
		case page.Text, page.Words, page.Break:
			b.WriteString(source.Text(page.Parts{part}, nil))
		default:
			pieces, _ := tikz.Write(&page.File{Source: &grammar.Source{}, Parts: page.Parts{part}}, tikz.Options{})
			b.WriteString(strings.Join(pieces, ""))
		}
	}
	return strings.TrimSuffix(strings.TrimPrefix(b.String(), grammar.ByteOrderMark), latin1Comment)
}

func textOfFigure(f *page.Figure) string {
	var lines []string
	for _, line := range slices.Concat([]page.Parts{f.Title()}, f.Notes, []page.Parts{f.Comments, f.Closing}) {
		if line != nil {
			lines = append(lines, textOf(line))
		}
	}
	return strings.Join(lines, " / ")
}
