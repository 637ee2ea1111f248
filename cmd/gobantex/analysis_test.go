package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/tikz"
)

// mainLineOf returns the nodes of a record up to the end of its first line, as they are written.
func mainLineOf(t *testing.T, pattern string) (file string, nodes []string) {
	file = shared(t, "sgf/analysed/"+pattern)[0]
	data, err := os.ReadFile(file)
	must(t, err)
	for _, token := range regexp.MustCompile(`(?s)[A-Z]+(?:\[(?:\\.|[^\\\]])*\])+|[;)]`).FindAllString(string(data), -1) {
		switch token {
		case ")":
			return file, nodes
		case ";":
			nodes = append(nodes, "")
		default:
			nodes[len(nodes)-1] += " " + token
		}
	}
	return file, nodes
}

// expectPrinted compares the numbers that some TeX prints, parted by blanks.
func (p project) expectPrinted(source string, want ...float64) {
	p.Helper()
	result := expand.Document("a.tex", []byte(`\pgfgoset{sgf analysis = {digits = 4}}`+source), expand.Options{Files: safefile.Disk{}})
	text := ""
	for _, part := range result.Main.Parts {
		words, _ := part.(page.Words)
		generated, _ := part.(page.TeX)
		text += " " + strings.NewReplacer(`\textminus `, "-", "{}", " ").Replace(string(words)+string(generated))
	}
	got := strings.Fields(text)
	for i := range max(len(got), len(want)) {
		if number, err := strconv.ParseFloat(append(got, make([]string, len(want))...)[i], 64); err != nil || i >= len(want) || math.Abs(number-want[i]) > 1e-4 {
			p.Fatalf("%s prints %v, not %v", source, got, want)
		}
	}
}

// forMover turns a win rate and a lead of Black's into the view of the side that has moved in a node.
func forMover(node string, winRate, lead float64) (float64, float64) {
	if strings.Contains(node, " W[") {
		return 100 - 100*winRate, -lead
	}
	return 100 * winRate, lead
}

func TestKaTrainsNumbersArePrinted(t *testing.T) {
	p := newProject(t)
	file, nodes := mainLineOf(t, "katrain*")
	type move struct{ Order, Visits, WinRate, ScoreLead float64 }
	for k, node := range nodes[1:] {
		packed, err := base64.StdEncoding.DecodeString(regexp.MustCompile(`KT\[.*?\]\[.*?\]\[(.*?)\]`).FindStringSubmatch(node)[1])
		must(t, err)
		stream, err := gzip.NewReader(bytes.NewReader(packed))
		must(t, err)
		var stored struct {
			Root  move
			Moves map[string]move
		}
		must(t, json.NewDecoder(stream).Decode(&stored))
		winRate, lead := forMover(node, stored.Root.WinRate, stored.Root.ScoreLead)
		info := fmt.Sprintf(`\sgfinfo[move = %d]{%s}`, k+1, file)
		p.expectPrinted(info+"{winrate}"+info+"{lead}"+info+"{visits}", winRate, lead, stored.Root.Visits)
		for _, best := range stored.Moves {
			if winRate, lead := forMover(node, best.WinRate, best.ScoreLead); best.Order == 0 {
				p.expectPrinted(fmt.Sprintf(`\begin{goban}[19]\sgf[to = %d, analysis = {candidates = 1}]{%s}\end{goban}`, k+1, file)+
					`\pgfgocandidates[candidates = {note = \pgfgowinrate{} \pgfgolead}]`, 100-winRate, -lead)
			}
		}
	}
}

func TestTheNumbersOfSabakiAndQ5GoArePrinted(t *testing.T) {
	p, compared := newProject(t), 0
	file, nodes := mainLineOf(t, "sabaki*")
	for k, node := range nodes {
		var percent float64
		if _, value, isThere := strings.Cut(node, " SBKV["); isThere && k > 0 {
			_, err := fmt.Sscanf(value, "%g", &percent)
			must(t, err)
			winRate, _ := forMover(node, percent/100, 0)
			p.expectPrinted(fmt.Sprintf(`\sgfinfo[move = %d]{%s}{winrate}`, k, file), winRate)
			compared++
		}
	}
	// Its analysed nodes lie in variations, so each is given a move of its own.
	text := project{t, "/"}.read(shared(t, "sgf/analysed/q5go*")[0])
	for i, property := range regexp.MustCompile(`QKGV\[[^\]]*\]`).FindAllString(text, -1) {
		var visits, winRate, lead float64
		_, err := fmt.Sscanf(property, "QKGV[%g:%g:%g", &visits, &winRate, &lead)
		must(t, err)
		node := fmt.Sprintf(" %c[aa]%s", "BW"[i%2], property)
		p.write("g.sgf", "(;;"+node+")")
		winRate, lead = forMover(node, winRate, lead)
		info := `\sgfinfo[move = 1]{` + p.path("g.sgf") + "}"
		p.expectPrinted(info+"{winrate}"+info+"{lead}"+info+"{visits}", winRate, lead, visits)
		compared++
	}
	if compared < 200 {
		t.Errorf("only %d nodes were compared", compared)
	}
}

func packed(t testing.TB, data string) string {
	var out bytes.Buffer
	stream := gzip.NewWriter(&out)
	_, err := io.WriteString(stream, data)
	must(t, errors.Join(err, stream.Close()))
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func TestKaTrainsOwnershipOrderAndLimit(t *testing.T) {
	const ownership = "\x00\x3c\x00\xb8\x00\x00\x00\x7e" // 1, -0.5, 0 and NaN, from the upper left
	const moves = `{"root": {"winrate": NaN}, "moves": {"B1": {"order": 1, "pv": ["B1"]}, "pass": {"order": 0}, "Q1": {"order": 2}}}`
	record := "(;SZ[2]KT[" + packed(t, ownership) + "][][" + packed(t, moves) + "];B[ab]KT[][][" + packed(t, strings.Repeat(" ", 3<<20)+"{}") + "])"
	source := `\begin{pgfgosgf}{g}` + record + `\end{pgfgosgf}\pgfgoset{goban = 2, sgf analysis = {ownership, candidates}}` +
		`\begin{goban}\sgf[to = 0]{g}\end{goban}\begin{goban}\sgf{g}\end{goban}`
	result := expand.Document("a.tex", []byte(source), expand.Options{})
	got := ""
	for _, item := range result.Boards[0].Items {
		m := item.(*board.Mark)
		got += fmt.Sprintln(m.At.Name(false), m.Style.StoneFill.Color, m.Style.Scale, m.Text)
	}
	if want := "B2 white 0.7 \nA2 black 1.4 \nB1 gray 1 B\n"; got != want {
		t.Errorf("got\n%s", got)
	}
	if d := result.Diagnostics; len(d) != 1 || d[0].Code != grammar.SGFContent || !strings.Contains(d[0].Message, "more than 2 MB") {
		t.Errorf("a value that unpacks to 3 MB gives %v", d)
	}
}

// FuzzAnalysis holds that no data is an error, or is printed as anything but a number.
func FuzzAnalysis(f *testing.F) {
	f.Add("KataGo 41.5 2.3k 1.2 14.0\nmove C3 visits 9 winrate 5850 scoreMean 1.2 pv C3 D4 info move A1 order 0 ownership 0.3", "12:0.5:3:1:6.5:x",
		`{"root":{"winrate":0.5,"scoreLead":-Infinity},"moves":{"A1":{"order":0,"scoreLead":2,"pv":["A1","pass","AA1"]}}}`, "\x00\x3c")
	f.Fuzz(func(t *testing.T, lizzie, numbers, moves, ownership string) {
		escape := strings.NewReplacer(`\`, `\\`, "]", `\]`).Replace
		record := fmt.Sprintf("(;SZ[4]CA[UTF-8]LZOP[%[1]s];B[aa]KT[%[3]s][][%[4]s];W[bb]LZ[%[1]s];B[cc]QKGV[%[2]s];W[dd]SBKV[%[2]s]OGSC[%[2]s]KT[%[2]s][][%[2]s])",
			escape(lizzie), escape(numbers), packed(t, ownership), packed(t, moves))
		const source = `\pgfgoset{sgf analysis = {candidates = {true, text = \pgfgolead\pgfgovisits}, line, ownership, mistakes = 2, colored}}` +
			`\sgfdiagrams[step = 1]{record.sgf}\sgfgraph{record.sgf}\sgfinfo[move = 2]{record.sgf}{loss}`
		result := expand.Document("a.tex", []byte(source), expand.Options{Files: fstest.MapFS{"record.sgf": {Data: []byte(record)}}})
		pieces, _ := tikz.Write(result.Main, tikz.Options{})
		if text := strings.Join(pieces, ""); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Errorf("%s prints no number", record)
		}
		for _, d := range result.Diagnostics {
			if d.Severity == grammar.Error && d.Code != grammar.SGFSyntax {
				t.Error(d.Format(false))
			}
		}
	})
}
