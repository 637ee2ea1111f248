package wording

import (
	"math"
	"strings"
	"testing"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

func english() Wording {
	lexicon := &lang.Lexicon{}
	language := lang.Language{Code: "en", Word: func(w lang.Word) string { return lexicon.Text("en", w) }}
	return Wording{Language: language, Remarks: style.Remarks{Annotations: true, Chat: true}}
}

func lineOf(t *testing.T, properties string) game.Line {
	t.Helper()
	fail := func(d grammar.Diagnostic) { t.Error(d.Message) }
	for tree := range sgf.Read("g", "(;"+properties+")", sgf.Options{}, fail) {
		g := game.Open(tree, game.Orientation{}, fail)
		return g.Through(g.Root)
	}
	t.Fatal("there is no game")
	return nil
}

// shown writes strong text between stars, emphasis between _, a list in braces, an address in <>, a heading after #, and the breaks as / and ¶.
func shown(parts page.Parts) string {
	text := ""
	for _, part := range parts {
		switch part := part.(type) {
		case page.Text:
			text += map[bool]string{false: part.Plain, true: "<" + part.Plain + ">"}[part.IsAddress]
		case page.Emphasis:
			text += "_" + shown(part.Content) + "_"
		case page.List:
			text += "{" + shown(page.Join(page.Words(";"), part.Items...)) + "}"
		case page.Words:
			text += string(part)
		case page.Strong:
			text += "*" + shown(part.Content) + "*"
		case page.Heading:
			text += "#" + shown(part.Content)
		case page.Break:
			text += map[page.Break]string{page.NewLine: "/", page.NewParagraph: "¶"}[part]
		case page.Header:
			for _, lines := range part.Groups {
				text += "(" + shown(page.Join(page.NewLine, lines...)) + ")"
			}
		}
	}
	return text
}

func TestACommentKeepsItsLinesAndParagraphs(t *testing.T) {
	wrapped := strings.Repeat("word ", 10) + "and"
	chapter, quiet, swapped := english(), english(), english()
	chapter.IsChapter = true
	quiet.Remarks = style.Remarks{}
	swapped.Swapped = true
	for _, c := range []struct {
		wording          Wording
		properties, want string
	}{
		{english(), "C[a  \u200b\ufffd\u3164b\nc\n\n\nd]", "a ? b/c¶d"},
		{english(), "C[" + wrapped + "\nso on\nnext]", wrapped + " so on/next"},
		{english(), "C[" + wrapped + "\na) item]", wrapped + "/a) item"},
		{english(), "N[Key]TE[2]BM[1]C[**Yes**]", "*Key.* Very good tesuji. Bad move. *Yes*"},
		{english(), "N[手筋]TE[Spring Cup]", "*手筋。*"},
		{chapter, "C[**Yes**\n**a** and **b**]", "#Yes¶*a* and *b*"},
		{swapped, "GB[1]C[Black dies.]", "Good for White. White dies."},
		{quiet, "N[Key]C[Note: a\n-- chat --\nb]", "Note: a"},
		{quiet, "C[Good.\nkim [3d\\]: hi\nbob: yo]", "Good."},
		{quiet, "N[Key]", ""},
	} {
		step := lineOf(t, c.properties)[0]
		got := shown(c.wording.Comment(step, page.NewParagraph))
		if got != c.want || c.wording.HasComment(step) != (c.want != "") {
			t.Errorf("%q gives %q, want %q", c.properties, got, c.want)
		}
	}
}

func TestAHeaderGroupsItsFacts(t *testing.T) {
	const all = "PB[A]BR[3d club]PW[B]EV[Cup]RO[2]DT[2020-03-04]PC[Rome]KM[6.5]HA[2]RE[W+1.5]"
	fields := []style.Field{
		style.Players, style.Event, style.Round, style.Date, style.Place, style.Komi, style.Handicap, style.GameResult,
	}
	swapped := english()
	swapped.Swapped = true
	for _, c := range []struct {
		wording          Wording
		properties, want string
	}{
		{english(), all, "(Black: *A* 3~dan club/White: *B*)" +
			"(Cup, Round~2/4 March 2020, Rome/Komi 6.5, 2 stones handicap/White wins by 1.5 points)"},
		{swapped, "PB[A]PW[B]WR[1k]RE[B+R]", "(Black: *B* 1~kyu/White: *A*)(White wins by resignation)"},
		{english(), "KM[0]RE[?]BR[1d]", ""},
		{english(), "DT[spring]RE[odd]", "(spring/odd)"},
	} {
		got := shown(c.wording.Header(lineOf(t, c.properties), fields))
		if got != c.want {
			t.Errorf("%s gives %s, want %s", c.properties, got, c.want)
		}
	}
}

func TestOnlyWhatIsNotZeroHasASign(t *testing.T) {
	for number, want := range map[float64]page.Words{1.25: "+1.3", -0.04: "0.0", -2: page.Minus + "2.0", math.NaN(): ""} {
		got := Signed(number, 1, "+")
		if got != want {
			t.Errorf("%v is written %q", number, got)
		}
	}
}
