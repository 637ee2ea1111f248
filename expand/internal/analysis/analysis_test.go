package analysis_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// readerOf reads the nodes of a game on a board of two by two, and collects its warnings.
func readerOf(nodes string, warnings *[]string) *analysis.Reader {
	report := func(d grammar.Diagnostic) { *warnings = append(*warnings, d.Message) }
	record := slices.Collect(sgf.Read("a.sgf", "(;SZ[2]"+nodes+")", sgf.Options{}, report))[0]
	g := game.Open(record, game.Orientation{}, report)
	return analysis.NewReader(g, g.Through(g.Root))
}

// numbers writes the win rate, the lead and the visits.
func numbers(e analysis.Estimate) string {
	return fmt.Sprintf("%.4g %.4g %.7g", e.WinRate, e.Lead, e.Visits)
}

func describe(p *analysis.Position) string {
	parts := []string{numbers(p.Estimate)}
	for _, c := range p.Candidates {
		line := ""
		for _, at := range c.Line {
			line += at.Name(false)
		}
		parts = append(parts, fmt.Sprintf("%s %s prior %g loss %g %s",
			c.At.Name(false), numbers(c.Estimate), c.Prior, p.LossOf(c), line))
	}
	for _, o := range p.Ownership {
		parts = append(parts, fmt.Sprint(o.At.Name(false), "=", o.Share))
	}
	return strings.ReplaceAll(strings.Join(parts, ", "), "loss -0 ", "loss 0 ")
}

func kaTrain(t *testing.T, ownership, moves string) string {
	t.Helper()
	property := "KT"
	for _, value := range []string{ownership, "", moves} {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		_, err := io.WriteString(writer, value)
		if err := errors.Join(err, writer.Close()); err != nil {
			t.Fatal(err)
		}
		property += "[" + base64.StdEncoding.EncodeToString(packed.Bytes()) + "]"
	}
	return property
}

func TestEachProgramsNumbersAreInBlacksView(t *testing.T) {
	// In floats of 16 bits these are 1, -0.5, infinity and 2.
	const halves = "\x00\x3c\x00\xb8\x00\x7c\x00\x40"
	const moves = `{"root": {"winrate": 0.6, "scoreLead": 2, "visits": 50}, "moves": {
		"A1": {"order": 1, "winrate": NaN, "scoreLead": 5, "visits": 9, "prior": 0.25, "pv": ["A1", "Z9", "B1"]},
		"B1": {"order": 0, "winrate": 1, "scoreLead": 2, "visits": 0, "prior": 2}, "Z9": {}}}`
	const candidates = "\nmove A1 visits 30 winrate 7000 prior 500 scoreMean 4 pv A1 B1 " +
		"info move B1 isSymmetryOf visits 10 winrate 6000 scoreMean 0 order 0"
	// Each is the analysis after a move of Black's.
	for property, want := range map[string]string{
		"":                   "NaN NaN NaN",
		"SBKV[62,5]SBKS[-3]": "0.625 -3 NaN",
		"OGSC[1.5]":          "NaN 1.5 NaN",
		"QLZV[10:0.25:3:1]":  "0.25 NaN 10",
		"QKGV[10:0.25:3:0]":  "0.25 NaN 10",
		"QKGV[10:0.1:1:1][30:0.3:3:1][bad][20:0.2:2:1]": "0.3 3 30",
		"LZ[Leela 0.17 55.0 2.3k]":                      "0.55 NaN 2300",
		"LZ[KataGo 55.0 1.2m 4.5 9.9]SBKV[1]":           "0.55 -4.5 1200000",
		"LZOP[KataGo 55.0 0]":                           "NaN NaN NaN",
		"LZ[K 55.0 40" + candidates + " ownership 1 0.5 -0.25 x]": "0.55 -3 40, B1 0.4 -0 10 prior NaN loss 0 , " +
			"A1 0.3 -4 30 prior 0.05 loss -4 A1B1, A2=-1, B2=-0.5, A1=0.25",
		kaTrain(t, halves, moves): "0.6 2 50, B1 1 2 0 prior NaN loss 0 , A1 NaN 5 9 prior 0.25 loss 3 A1, " +
			"A2=1, B2=-0.5, B1=1",
	} {
		var warnings []string
		got := describe(readerOf(";B[aa]"+property, &warnings).At(1))
		if got != want || warnings != nil {
			t.Errorf("%.60s gives %q and\n%s, want\n%s", property, warnings, got, want)
		}
	}
}

func TestDamagedAnalysisCostsItsNodeAndOneWarning(t *testing.T) {
	for property, want := range map[string]string{
		"KT[][]": "three values", "KT[][][text]": "gzip", kaTrain(t, "", "{"): "JSON",
		"LZ[KataGo]": "win rate", "SBKV[101]": "range", "SBKS[99999]": "range",
	} {
		var warnings []string
		r := readerOf(";B[aa]"+property, &warnings)
		r.At(1)
		got := describe(r.At(1))
		if got != "NaN NaN NaN" || len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("%s gives %s and %q", property, got, warnings)
		}
	}
}

func TestTheSideToPlayIsTheOneThatMovesNext(t *testing.T) {
	for _, c := range []struct {
		nodes string
		after int
		want  board.Player
	}{
		{"", 0, board.Black}, {"HA[2]", 0, board.White}, {"PL[W];B[aa]", 0, board.White},
		{";B[aa]", 1, board.White}, {";B[aa];B[bb]", 1, board.Black}, {";B[aa]LZ[K 50.0 1];B[bb]", 1, board.White},
	} {
		got := readerOf(c.nodes, new([]string)).At(c.after).ToPlay
		if got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestTheMistakesAreTheCostliestMovesInTheOrderOfPlay(t *testing.T) {
	// The moves lose 1, 5, -2, 0 and 3, in points or else in percent.
	for _, name := range []string{"SBKS", "SBKV"} {
		nodes := strings.ReplaceAll("@[50];B[]@[49];W[]@[54];B[]@[56];W[]@[56];B[]@[53]", "@", name)
		r := readerOf(nodes, new([]string))
		got := fmt.Sprint(r.Mistakes(0, board.Neutral),
			r.Mistakes(2, board.Neutral), r.Mistakes(9, board.Black), r.Mistakes(9, board.White))
		if got != "[] [2 5] [1 5] [2]" {
			t.Errorf("by %s the mistakes are %s", name, got)
		}
		losses := fmt.Sprint(r.Loss(0), r.Loss(1), r.Loss(2), r.Loss(3))
		if name == "SBKS" && losses != "NaN 1 5 -2" {
			t.Errorf("the losses are %s", losses)
		}
	}
}

func TestOnlyWhatAProgramWroteLeavesAComment(t *testing.T) {
	const engine, rate = "(KataGo / 1.2k playouts)", "Black winrate: 55.1% (-0.3%)"
	for comment, want := range map[string]string{
		"Mine.\n" + rate + "\n" + engine + "\nKomi: 6.5\nMore.": "Mine.\nMore.",
		rate + "\nLead: 1.5\n" + engine + "\nScore: 3":          "Score: 3",
		"Lead: 1.5\n" + engine:                                  "Lead: 1.5",
		"Mine.\n(see page / 12)":                                "Mine.\n(see page / 12)",
		"Mine.\u3164\u3164Move 3\u3164\u200b":                   "Mine.",
	} {
		got := analysis.AuthorsPart(comment)
		if got != want {
			t.Errorf("%q becomes %q", comment, got)
		}
	}
}
