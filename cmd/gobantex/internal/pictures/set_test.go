package pictures_test

import (
	"slices"
	"strings"
	"testing"

	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
)

func TestNoTwoFilesHaveNamesThatDifferOnlyInCase(t *testing.T) {
	document := &expand.Result{
		Boards: []*board.Board{{Name: "a"}, {Name: "A"}, {Name: "a"}, {}, {Name: "Z é/1.x-{"}},
		Graphs: []*page.Graph{{}},
	}
	want := []string{"a", "A-2", "a-3", "diagram-004", "Z____1.x-_", "graph-001"}
	var got []string
	for _, subject := range pictures.Of(document) {
		got = append(got, subject.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASetWritesEachBoardInItsFormat(t *testing.T) {
	boards := expand.Document("a.tex", []byte(`\begin{goban}[2]\end{goban}`), expand.Options{Pictures: true}).Boards
	for format, start := range map[pictures.Format]string{
		pictures.SVG: "<svg", pictures.PNG: "\x89PNG", pictures.SGF: "(;",
	} {
		set := pictures.NewSet(format, 30)
		names := []string{
			set.Add(pictures.Subject{Name: "b", Board: boards[0]}), set.Add(pictures.Subject{Name: "a", Board: boards[0]}),
		}
		files, err := set.Files()
		if err != nil || len(files) != 2 || names[0] != "b."+string(format) {
			t.Fatalf("%s gives %q and %v", format, names, err)
		}
		for i, f := range files {
			if f.Name != names[i] || !strings.HasPrefix(string(f.Data), start) {
				t.Errorf("file %d is %s, and starts with %.9q", i, f.Name, f.Data)
			}
		}
	}
}

func TestOnlyAPNGCanHaveTooManyPixels(t *testing.T) {
	large := expand.Document("a.tex", []byte(`\begin{goban}[19]\end{goban}`), expand.Options{Pictures: true}).Boards[0]
	for format, isRefused := range map[pictures.Format]bool{pictures.SVG: false, pictures.PNG: true} {
		set := pictures.NewSet(format, 2400)
		picture := set.Draw(pictures.Subject{Board: large})
		if (picture == nil) != isRefused || grammar.HasErrors(set.Diagnostics) != isRefused {
			t.Errorf("%s gives %v", format, set.Diagnostics)
		}
	}
}
