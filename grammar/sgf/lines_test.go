package sgf

import (
	"slices"
	"strings"
	"testing"

	"gobantex/grammar"
)

const (
	sampleGIB = `\HS
\[GAMEBLACKNAME=Ana [x] (3D)\]
\[GAMEWHITENAME=Bo(2段)\]
\[GAMEINFOMAIN=GRLT:1,ZIPSU:25,GONGJE:5\]
\[GAMETAG=G5,W1,Z25,	C2021:04:09:18:30\]
\HE
\GS
2 1 0
INI 0 1 3 &4
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 0 18
\GE
`
	sampleNGF = "Friendly\n13\nbo li   4D*\nana  9DP\n\n0\n0\n6\n20210409 [18:30]\n5\nWhite loses by 2.5!\n2\nPMABBKEEK\nPMACWAAAA\n"
	oldNGF    = "GICup\nGIbo 初段\nGIana\nGI\nGI\nGI2006-9-5\nGI19\nGI2\nGI0\nGI0\nGI1\nPMABWQQQQ\nGI1\nIDB[1] Good\nmove[EndTxt]\n"
	sampleUGF = `[Header]
Size=9
Hdcp=2,-0.50
Winner=W,C
CoordinateType=IGS
PlayerB=ana,3d,ana@example.org,
Date=2019/03/08,22:09:00
[data]
CC,B1,0,0
GG,B1,0,0
GC,W1,1,0
AA,MK,1,0
YA,B1,2,0
[ReviewComment]
.Comment,2
Calm.
[a] is next.
[ReviewNode]
NODE,1
`
)

func TestOtherFormatsGiveTheTreeOfSGF(t *testing.T) {
	for record, want := range map[string]string{
		sampleGIB: `(;PB[Ana [x\]]BR[3d]PW[Bo]WR[2段]KM[0.5]DT[2021-04-09]HA[3]AB[pd][dp][dd]PL[W]RE[W+2.5]SZ[19];W[pp];B[];W[as])`,
		sampleNGF: `(;EV[Friendly]PW[bo li]WR[4d]PB[ana]BR[9p]KM[6.5]DT[2021-04-09]RE[B+2.5]SZ[13];B[jd];W[])`,
		oldNGF:    "(;EV[Cup]PW[bo]WR[初段]PB[ana]DT[2006-09-05]HA[2]AB[pd][dp]PL[W]KM[0]SZ[19];W[pp]C[Good\nmove])",
		sampleUGF: "(;HA[2]KM[-0.5]RE[W+R]PB[ana]BR[3d]DT[2019-03-08]AB[cg][gc]SZ[9];W[gg]C[Calm.\n[a\\] is next.];B[])",

		strings.TrimPrefix(sampleNGF, "Friendly"): `(;PW[bo li]WR[4d]PB[ana]BR[9p]KM[6.5]DT[2021-04-09]RE[B+2.5]SZ[13];B[jd];W[])`,
	} {
		for form, saved := range map[string]string{
			"as it is": record, "CRLF": strings.ReplaceAll(record, "\n", "\r\n"), "CR": strings.ReplaceAll(record, "\n", "\r"),
			"byte order mark": grammar.ByteOrderMark + record, "blanks": "\n" + strings.ReplaceAll(record, "\n", " \n") + "\n\n", "no last line end": record[:len(record)-1],
		} {
			if got := canonical(saved, Options{}); got != want {
				t.Errorf("%s:\n got %s\nwant %s", form, got, want)
			}
		}
	}
}

func TestDamageIsReportedAtItsLine(t *testing.T) {
	for _, c := range []struct {
		record, old, damaged string
		code                 grammar.Code
		line                 int
	}{
		{sampleGIB, "15 15", "15 19", grammar.SGFSyntax, 10},
		{sampleGIB, "0 18\n\\GE\n", "0", grammar.SGFSyntax, 12},
		{sampleGIB, "\\GE\n", "", grammar.SGFSyntax, 12},
		{sampleGIB, "1 3 &4", "1 12", grammar.SGFSyntax, 9},
		{sampleGIB, "SKI 0 3\n", "", grammar.SGFContent, 11},
		{sampleNGF, "KEEK", "KEEL", grammar.SGFSyntax, 13},
		{sampleNGF, "WAAAA", "WA", grammar.SGFSyntax, 14},
		{sampleNGF, "PMACWAAAA\n", "", grammar.SGFContent, 13},
		{sampleNGF, "\n13\n", "\nlarge\n", grammar.SGFSyntax, 2},
		{sampleNGF, "\n5\n", "\n", grammar.SGFSyntax, 12},
		{sampleUGF, "GC,W1,1,0", "G", grammar.SGFSyntax, 11},
		{sampleUGF, "GG,B1,0,0\n", "", grammar.SGFContent, 18},
		{sampleUGF, "[data]", "[rest]", grammar.SGFSyntax, 19},
		{sampleUGF, "YA,B1,2,0\n", strings.Repeat("YA,B1,2,0\n", maxNodes), grammar.Limit, 12 + maxNodes},
	} {
		var last grammar.Diagnostic
		games := 0
		for range Read("f", strings.Replace(c.record, c.old, c.damaged, 1), Options{}, func(d grammar.Diagnostic) { last = d }) {
			games++
		}
		if last.Code != c.code || last.At.Position().Line != c.line || (games == 1) != (last.Severity == grammar.Warning) {
			t.Errorf("%q for %q gives %d games and %s", grammar.Quote(c.damaged), c.old, games, last.Format(false))
		}
	}
}

// fuzzFormat checks that a record gives a game or an error, and that the game is valid SGF.
func fuzzFormat(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		once := canonical(data, Options{})
		if once == "" {
			t.Error("neither a game nor a diagnostic")
		}
		for g := range Read("f", data, Options{}, func(d grammar.Diagnostic) { d.Format(false) }) {
			if lineFormatOf(grammar.Whole(g.Source)[0]) != nil && !strings.Contains(once, " !") && canonical(once, Options{Syntax: "sgf"}) != once {
				t.Errorf("%q does not read back", once)
			}
		}
	})
}

func FuzzGIB(f *testing.F) { fuzzFormat(f, sampleGIB) }
func FuzzNGF(f *testing.F) { fuzzFormat(f, sampleNGF, oldNGF) }
func FuzzUGF(f *testing.F) { fuzzFormat(f, sampleUGF) }

func TestAReviewHasVariationsAndCommentsByNode(t *testing.T) {
	const review = "[Header]\nSize=9\nCoordinateType=IGS\n[Data]\nCC,B1,1,0\nGG,W1,2,0\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,3,3\n" +
		"  VARIATION,\n    NODE,4,2,5,5\n  VARIATIONEND,\nNODE,3,2,7,7\n[ReviewComment]\n.Comment,4\nThe centre.\n.Comment,3\nPlayed.\n"
	games := slices.Collect(Read("a.ugi", review, Options{}, func(d grammar.Diagnostic) { t.Error(d.Message) }))
	var answers []string
	for n := range games[0].Root.Child.Children() {
		answers = append(answers, n.Text("W")+" "+n.Text("C"))
	}
	if want := []string{"gc Played.", "ee The centre."}; !slices.Equal(answers, want) {
		t.Errorf("Black 1 is followed by %q, want %q", answers, want)
	}
}
