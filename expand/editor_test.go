package expand_test

import (
	"context"
	"errors"
	"go/build"
	"path"
	"slices"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/grammar"
)

// origins lists the source text of each stone, mark and arrow.
func origins(b *board.Board) string {
	var texts []string
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Stone:
			texts = append(texts, item.Origin.Span().String())
		case *board.Mark:
			texts = append(texts, item.Origin.Span().String())
		case *board.Arrow:
			texts = append(texts, item.Origin.Span().String())
		}
	}
	return strings.Join(texts, " ")
}

func TestItemsKeepTheirOrigins(t *testing.T) {
	const record = `\begin{pgfgosgf}{g}(;SZ[5]AB[aa];W[bb];B[cc]TR[dd]AR[aa:ee])\end{pgfgosgf}`
	for source, want := range map[string]string{
		`\begin{goban}\stones{A1:2, C3}\moves{D4}\marks{E5}\arrow{F6}{G7}\end{goban}`:            "A1:2 A1:2 C3 D4 E5 F6",
		`\def\p{B2}\begin{goban}[name = x]\stones{A1, \p}\end{goban}\goban[resume = x]\endgoban`: "A1 B2",
		record + `\sgfdiagrams[step = 1]{g}`:                                                     "W[bb] AB[aa] B[cc] TR[dd] AR[aa:ee]",
	} {
		if got := origins(lastBoard(t, source)); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

// cancellingFiles cancels a run when that first asks for a file.
type cancellingFiles struct {
	cancel func()
	asked  int
}

func (f *cancellingFiles) ReadFile(string) ([]byte, error) {
	f.asked++
	f.cancel()
	return nil, nil
}

func TestARunCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	files := &cancellingFiles{cancel: cancel}
	result, err := expand.DocumentContext(ctx, "a.tex", []byte(`\input{a1}\input{a2}\input{a3}`), expand.Options{Files: files})
	if result != nil || !errors.Is(err, context.Canceled) || files.asked != 1 {
		t.Errorf("got %v and %v, after asking for %d files", result, err, files.asked)
	}
}

// addImports notes the folders of the module that a package imports, directly or not.
func addImports(t *testing.T, folder string, imports map[string]bool) {
	t.Helper()
	p, err := build.ImportDir(path.Join("..", folder), 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range p.Imports {
		imported, isOurs := strings.CutPrefix(name, "gobantex/")
		if isOurs && !imports[imported] {
			imports[imported] = true
			addImports(t, imported, imports)
		}
	}
}

// TestPackagesKeepApart holds the rules of docs/architecture.md.
func TestPackagesKeepApart(t *testing.T) {
	const tex, boards = "macro style page ", "board page style "
	order := strings.Fields(`pgfgo book host output editable chapter record wording diagram style lang dialect macro
		match shape analysis game points rules files memory`)
	limits := map[string]string{
		"host": boards, "macro": boards, "files": tex + boards, "style": "files", "memory": tex + boards,
		"match": tex, "shape": tex, "analysis": tex, "game": tex,
	}
	for i, name := range order {
		banned := slices.Concat(order[:i], strings.Fields(limits[name]))
		imports := map[string]bool{}
		addImports(t, "expand/internal/"+name, imports)
		for other := range imports {
			if slices.Contains(banned, path.Base(other)) {
				t.Errorf("%s depends on %s", name, other)
			}
		}
	}
}

func TestAMisspeltCommandGetsAHintWithItsFix(t *testing.T) {
	for command, want := range map[string]string{
		`\stonse[w]{E5}`: `\stones`, `\Mark{A1}`: `\mark`, `\teritory{auto}`: `\territory`,
		`\node{x};`: "", `\shade{}`: "", `\fill (0,0);`: "", `\def\stonse#1{}\stonse{A1}`: "", `\sf{a}`: "",
	} {
		got := ""
		for _, d := range expand.Document("a.tex", []byte(`\begin{goban}`+command+`\end{goban}`), expand.Options{Proofread: true}).Diagnostics {
			if d.Code == grammar.Misspelling && d.Severity == grammar.Hint {
				got += d.Replacement.Text
			}
		}
		if got != want {
			t.Errorf("%s gives the fix %q", command, got)
		}
	}
}
