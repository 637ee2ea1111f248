package style

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand/board"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
)

var update = flag.Bool("update", false, "rewrite docs/keys.md")

func writeRows(b *strings.Builder, prefix string, docs []Doc) {
	for _, d := range docs {
		if d.Shared {
			continue
		}
		initial := d.Initial
		if strings.Contains(initial, `\`) {
			initial = "`" + initial + "`"
		}
		fmt.Fprintf(b, "| `%s%s` | %s | %s | %s |\n", prefix, strings.Join(d.Names, "`, `"), d.Value, initial, d.Meaning)
		writeRows(b, prefix+d.Names[0]+"/", d.Sub)
	}
}

// namesOfShared lists the keys of a table that are described elsewhere, less those of another.
func namesOfShared[T any](t *Table[T], except *Table[Source]) string {
	var names []string
	for _, k := range t.keys {
		if k.Shared && len(only(except.keys, k.Names[0])) == 0 {
			names = append(names, "`"+k.Names[0]+"`")
		}
	}
	return strings.Join(names, ", ")
}

func referencePage() string {
	t := tables()
	var b strings.Builder
	b.WriteString("# Keys\n\n" +
		"Options are parted by commas and applied from left to right. `a/b` stands for `a = {b = ...}`.\n" +
		"A repeated group merges with what was set before. A *switch* is turned on by its bare key or `true` and off by `false`;\n" +
		"its other keys leave that state alone, so `shadow = {true, angle = 30}` needs both.\n\n" +
		"TeX evaluates colours, lengths, opacities and fonts. gobantex evaluates all other values, which may hold your macros\n" +
		"and arithmetic.\n\n" +
		"This page is made from the option table by `go test ./expand/internal/style -update`.\n")
	for _, section := range []struct {
		title, note string
		docs        []Doc
	}{
		{"goban", "Also a bare size, and every key of `\\pgfgoset`, for this board only.", t.Board.docs()},
		{"`\\stone`, `\\stones`, `\\prisoner`, `\\prisoners`", "", t.Stone.docs()},
		{"`\\moves`", "Also the stone keys; `b` or `w` is the colour of the first move.", t.Moves.docs()},
		{"`\\mark`, `\\marks`", "Also the names given to `\\pgfgodefinemark`.", t.Mark.docs()},
		{"`\\line`", "", t.Line.docs()},
		{"`\\arrow`", "Also the line keys.", t.Arrow.docs()},
		{"`\\territory`", "", t.Territory.docs()},
		{"`\\pgfgoset`", "", t.Settings.docs()},
		{"Players", "In `players`, `\\pgfgosetplayer` and player profiles.", t.Player.docs()},
		{"`\\pgfgoview`", "Also the goban keys, starting from `scale = 0.8, background = {line = false}`.", t.View.docs()},
		{"`\\pgfgostone`", "Also the stone keys, and `label` as for moves.", t.InlineStone.docs()},
		{"`\\pgfgomovenotes`", "", t.Notes.docs()},
		{"`\\pgfgoscore`", "", t.Score.docs()},
		{"`\\pgfgomove`", "", t.Move.docs()},
		{"`\\pgfgoheading`", "", t.Heading.docs()},
		{"`\\pgfgoanswer`, `\\pgfgofailure`", "Also the goban keys, for the board of this answer.", t.Answer.docs()},
		{"`\\pgfgograph`", "Also `from` and the keys for the look of `\\sgfgraph`.", t.TypedGraph.docs()},
		{"pgfgopassage, pgfgocommentary", "", t.Passage.docs()},
		{"pgfgolayout", "", t.Layout.docs()},
		{"Sources", "For `\\pgfgodefinesgf`, `pgfgosgf` and every command that reads a record.", t.Source.docs()},
		{"`\\sgf`", "", t.SGF.docs()},
		{"`\\sgfdiagrams`", "", t.Diagrams.docs()},
		{"`\\sgfproblem`", "", t.Problem.docs()},
		{"Analysis", "In `sgf analysis`, the key `analysis` and `\\pgfgocandidates`.", t.Analysis.docs()},
		{"`\\sgfgraph`", "", t.Graph.docs()},
		{"`\\sgfanimation`", "Also these of `\\sgfdiagrams`: " + namesOfShared(t.Animation, t.Source) + ".", t.Animation.docs()},
		{"`\\sgfheader`", "", t.Header.docs()},
		{"`\\sgfcommentary`", "Also these of `\\sgfdiagrams`: " + namesOfShared(t.Commentary, t.Source) + ".", t.Commentary.docs()},
		{"`\\sgftree`", "Also these of `\\sgfcommentary`: " + namesOfShared(t.Tree, t.Source) + ".", t.Tree.docs()},
		{"`\\sgfkifu`", "Also these of `\\sgfdiagrams`: " + namesOfShared(t.Kifu, t.Source) + ".", t.Kifu.docs()},
		{"`\\sgfproblems`", "Also these of `\\sgfproblem`: " + namesOfShared(t.Problems, t.Source) + ".", t.Problems.docs()},
		{"`\\sgfanswers`", "Each problem keeps the keys of its `\\sgfproblems`. These may change: " + namesOfShared(t.Answers, t.Source) + ".", t.Answers.docs()},
		{"`\\listofdiagrams`", "", t.Listing.docs()},
		{"`\\sgfinfo`", "", t.Info.docs()},
		{"`\\sgfcomment`", "", t.Comment.docs()},
		{"Package options", "", t.Package.docs()},
	} {
		fmt.Fprintf(&b, "\n## %s\n\n%s| key | value | initial | meaning |\n|---|---|---|---|\n", section.title, strings.TrimPrefix(section.note+"\n\n", "\n\n"))
		writeRows(&b, "", section.docs)
	}
	b.WriteString("\n## Words\n\nFor `\\pgfgotext` and `\\pgfgodefinelanguage`:\n")
	for i, d := range t.Words.docs() {
		b.WriteString(map[bool]string{true: "\n", false: " "}[i%7 == 0] + "`" + d.Names[0] + "`")
	}
	return b.String() + "\n"
}

func TestReferenceIsCurrent(t *testing.T) {
	const page = "../../../docs/keys.md"
	if *update {
		if err := os.WriteFile(page, []byte(referencePage()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	written, err := os.ReadFile(page)
	if diff := cmp.Diff(string(written), referencePage()); err != nil || diff != "" {
		t.Errorf("run this test with -update (%v)\n%s", err, diff)
	}
}

func newReader(t *testing.T) (*Reader, *Settings) {
	return NewReader(&macro.Table{Report: func(d grammar.Diagnostic) { t.Error(d.Format(false)) }}, dialect.Current)
}

func TestSubOptionsLeaveASwitchAlone(t *testing.T) {
	r, s := newReader(t)
	for list, want := range map[string]bool{"shadow": true, "shadow = {angle = 30}": false, "shadow = {true, angle = 30}": true, "shadow, shadow = false": false} {
		if got := Builtin(r, r.Stone, list).On(s.Players[board.Black].Stone).Style.Shadow.On; got != want {
			t.Errorf("%s: the shadow is %v", list, got)
		}
	}
}

func TestProfileResetsOnlyTheLook(t *testing.T) {
	r, initial := newReader(t)
	for name := range builtinProfiles {
		s := Builtin(r, r.Settings, "goban = {13, scale = 2, captures, label, grid = {sep = 1cm}}, stone = {radius = 1cm}, profile = "+name+", profile = default").On(*initial)
		if g := s.Goban; g.Size.Rows != 13 || g.Scale != 2 || g.Captures != Remove || !g.Labels.West || g.Look != initial.Goban.Look {
			t.Errorf("after %s the board is %+v", name, g)
		}
		if s.Players[board.White].Stone.Style != initial.Players[board.White].Stone.Style {
			t.Errorf("after %s White's stones are not reset", name)
		}
	}
}

func TestDefinedProfiles(t *testing.T) {
	r, initial := newReader(t)
	text := func(s string) grammar.Text { return grammar.Generated(s, grammar.Span{}) }
	r.DefineProfile(Definition{text("from = wain"), text("mine"), text("black = {stone = {radius = 2pt}}, all = {stone = {radius = 1pt}}")})
	r.DefineGoban(Definition{text("append"), text("mine"), text("grid = {sep = 9pt}")})
	r.DefinePlayer(Definition{nil, text("small"), text("stone = {scale = 0.5}")})
	s := Builtin(r, r.Settings, "profile = mine, players = {white = {profile = small}}").On(*initial)
	black, white := s.Players[board.Black].Stone.Style, s.Players[board.White].Stone.Style
	got := fmt.Sprintln(s.Goban.Look.Background.Fill.Color, s.Goban.Look.Grid.XSep, black.Fill.Color, black.Radius,
		s.Players[board.Neutral].Stone.Style.Radius, white.Fill.Color, white.Scale)
	if want := "waingoban 9pt wainblack 2pt 1pt white 0.5\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}
