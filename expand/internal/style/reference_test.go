package style

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand/board"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
)

var update = flag.Bool("update", false, "rewrite docs/keys.md")

// A family is keys that recur in many groups. The page describes each once.
type family struct {
	title string
	docs  []Doc
}

func families() []family {
	return []family{
		{"Lines", table("", lineKeys("black", "", "1")).docs()},
		{"Fills", table("", fillKeys("")).docs()},
		{"Shadows", shadowGroup("0", "1pt", itself[board.Shadow]).Sub()},
		{"Text on a point", table("", stoneTextKeys("")).docs()},
		{"Dots", table("", dotKeys("", "")).docs()},
		{"Images", imageTable("width", "rotate", "opacity", "silhouette", "fit", "anchor", "tiles").docs()},
	}
}

// member returns the family's own form of a key.
func (f family) member(d Doc) (Doc, bool) {
	i := slices.IndexFunc(f.docs, func(own Doc) bool { return own.Names[0] == d.Names[0] && own.Meaning == d.Meaning })
	return f.docs[max(i, 0)], i >= 0
}

func link(title string) string {
	anchor := strings.NewReplacer(" ", "-", "`", "", `\`, "", ",", "").Replace(strings.ToLower(title))
	return "[" + title + "](#" + anchor + ")"
}

func quoted(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

// fold takes the keys of a family out of a group, and tells of them in the group's own row.
func fold(group Doc) (_ Doc, rest []Doc) {
	if group.Sub == nil {
		return group, nil
	}
	for _, f := range families() {
		var names, initials []string
		rest = nil
		for _, d := range group.Sub() {
			own, isMember := f.member(d)
			if !isMember {
				rest = append(rest, d)
				continue
			}
			names = append(names, d.Names[0])
			if d.Initial != own.Initial && d.Initial != "" {
				initials = append(initials, d.Names[0]+": "+initialOf(d))
			}
		}
		if len(names) <= len(rest) && len(names) < len(f.docs) || len(names) < 2 {
			continue
		}
		keys := link(f.title)
		if len(names) < len(f.docs) {
			keys += " (" + quoted(names) + ")"
		}
		group.Value = strings.Replace(group.Value, "keys", keys, 1)
		group.Initial = strings.Trim(group.Initial+"; "+strings.Join(initials, ", "), "; ")
		return group, rest
	}
	return group, group.Sub()
}

func initialOf(d Doc) string {
	if strings.Contains(d.Initial, `\`) && !strings.Contains(d.Initial, "`") {
		return "`" + d.Initial + "`"
	}
	return d.Initial
}

// rowsOf returns the lines of the table for one key and those within it.
func rowsOf(prefix string, d Doc) string {
	if d.Shared {
		return ""
	}
	d, inner := fold(d)
	rows := fmt.Sprintf("| `%s%s` | %s | %s | %s |\n", prefix, strings.Join(d.Names, "`, `"), d.Value, initialOf(d), d.Meaning)
	for _, key := range inner {
		rows += rowsOf(prefix+d.Names[0]+"/", key)
	}
	return rows
}

// A section is the keys of one option list.
type section struct {
	title, note string
	docs        []Doc
}

// write leaves out the keys that an earlier section has described, and names them. described has the title for such rows.
func (s section) write(b *strings.Builder, described map[string]string) {
	var rows string
	var titles []string
	repeated := map[string][]string{}
	for _, d := range s.docs {
		own := rowsOf("", d)
		title, isRepeated := described[own]
		switch {
		case own == "":
		case isRepeated && d.Names[0] != "goban": // a reader would not look for that key under another command
			titles = append(titles, title)
			repeated[title] = append(repeated[title], d.Names[0])
		default:
			rows += own
			described[own] = s.title
		}
	}
	notes := []string{s.note}
	for _, title := range titles {
		if names := repeated[title]; names != nil {
			notes = append(notes, "As in "+link(title)+": "+quoted(names)+".")
			repeated[title] = nil
		}
	}
	fmt.Fprintf(b, "\n## %s\n", s.title)
	if note := strings.TrimSpace(strings.Join(notes, "\n")); note != "" {
		b.WriteString("\n" + note + "\n")
	}
	if rows != "" {
		b.WriteString("\n| key | value | initial | meaning |\n|---|---|---|---|\n" + rows)
	}
}

// namesOfShared lists the keys of a table that are described elsewhere, less those of another.
func namesOfShared[T any](t *Table[T], except *Table[Source]) string {
	var names []string
	for _, k := range t.keys() {
		if k.Shared && len(only(except.keys(), k.Names[0])) == 0 {
			names = append(names, k.Names[0])
		}
	}
	return quoted(names)
}

func sections() []section {
	t := tables()
	return []section{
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
	}
}

const introduction = `# Keys

Keys are parted by commas, and applied from left to right. An editor [shows the meaning of each](editors.md) as you type.

- 'a/b' is the key 'b' inside 'a', as in 'grid = {sep = 5mm}'. You may also write 'grid/sep = 5mm'. A group that is given twice keeps what both say.
- A *switch* is turned on by its bare name or 'true', and off by 'false'. Its other keys leave that alone, so 'shadow = {true, angle = 30}' needs both.
- TeX works out colours, lengths, opacities and fonts. gobantex works out all other values, which may hold your macros and arithmetic.
- The keys of lines, fills, shadows, text, dots and images are the same everywhere, and stand [at the end](#lines).
`

func referencePage() string {
	t := tables()
	var b strings.Builder
	b.WriteString(strings.ReplaceAll(introduction, "'", "`"))
	described := map[string]string{}
	for _, s := range sections() {
		s.write(&b, described)
	}
	for _, f := range families() {
		section{title: f.title, docs: f.docs}.write(&b, map[string]string{})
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

func TestEveryKeyHasAMeaning(t *testing.T) {
	var check func(path string, docs []Doc)
	check = func(path string, docs []Doc) {
		for _, d := range docs {
			if d.Meaning == "" && d.Names[0] != dialect.RememberItem {
				t.Errorf("%s%s has none", path, d.Names[0])
			}
			if d.Sub != nil {
				check(path+d.Names[0]+"/", d.Sub())
			}
		}
	}
	for _, s := range sections() {
		check(s.title+": ", s.docs)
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
