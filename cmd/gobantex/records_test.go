package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"gobantex/expand/board"
	"gobantex/tikz"
)

// TestOtherFormatsReplay has its facts from each file's header, read by eye.
func TestOtherFormatsReplay(t *testing.T) {
	want := map[string]string{
		"tygem-korean.gib":            "black1 white1 6.5 0 B+T 49",
		"tygem-handicap3.gib":         "Black Three white3 0 3 B+4 252",
		"tygem-chinese-handicap5.gib": "黑方棋手 white2 0 5 W+11 268",
		"wbaduk-even.ngf":             "BLK WHT 7.5 0 B+0.5 333",
		"wbaduk-handicap3.ngf":        "black444 white44 0 3 B+34 283",
		"wbaduk-old-form.ngf":         "李载雄 朴承华 6.5 0  211",
		"pandanet.ugf":                "black5 white5 -5.5 0 B+7.5 254",
	}
	p := newProject(t)
	for _, name := range shared(t, "sgf/other/*") {
		charset := "auto"
		if filepath.Base(name) == "tygem-korean.gib" {
			charset = "EUC-KR" // it has too few words to be sure of
		}
		cleanly(t, `\sgfdiagrams[charset = `+charset+`]{`+name+`}`)
		var listing listingJSON
		listed := p.run("gobantex", "list", "--format", "json", "--charset", charset, name)
		must(t, json.Unmarshal([]byte(listed), &listing))
		g := listing.Games[0]
		if got := fmt.Sprintf("%s %s %v %d %s %d", g.Black, g.White, g.Komi, g.Handicap, g.Result, g.Moves); got != want[filepath.Base(name)] {
			t.Errorf("%s has %s", name, got)
		}
	}
	found := p.run("gobantex", "find", "--format", "json", "black", shared(t, "sgf/other")[0])
	if strings.Count(found, `{"file":`) != len(want) {
		t.Errorf("find gives:\n%s", found)
	}
}

// finishedGame has GNU Go play and score one, and returns its record and result.
func finishedGame(t *testing.T, rules string, seed, handicap int) (record, result string) {
	referee := startGNUGo(t, "--level", "1", "--seed", fmt.Sprint(seed), "--"+strings.ToLower(rules)+"-rules")
	ask := func(command string) string {
		answer, ok := referee.ask(command)
		if !ok {
			t.Fatal(command, answer)
		}
		return answer
	}
	points := func(property, names string) string {
		if names == "" {
			return ""
		}
		return property + "[" + strings.Join(strings.Fields(names), "][") + "]"
	}
	ask("boardsize 9")
	ask("komi 2.5")
	turn := board.Black
	if handicap > 0 {
		ask(fmt.Sprint("fixed_handicap ", handicap))
		turn = board.White
	}
	for passes := 0; passes < 2; turn = turn.Opponent() {
		move := ask("genmove " + turn.String())
		record += ";" + points(strings.ToUpper(turn.String()[:1]), move)
		passes++
		if move != "PASS" {
			passes = 0
		}
	}
	result = ask("final_score")
	claims := [3]string{board.Black: ask("final_status_list black_territory"), board.White: ask("final_status_list white_territory")}
	for dead := range strings.FieldsSeq(ask("final_status_list dead")) {
		if ask("color "+dead) == "black" {
			claims[board.White] += " " + dead
		} else {
			claims[board.Black] += " " + dead
		}
	}
	head := fmt.Sprintf("(;SZ[9]RU[%s]KM[2.5]HA[%d]RE[%s]", rules, handicap, result)
	return head + record + points("TB", claims[board.Black]) + points("TW", claims[board.White]) + ")", result
}

func TestTheCountEqualsGNUGos(t *testing.T) {
	t.Parallel()
	for seed := range 11 { // with the next seed, GNU Go repeats a position for ever
		record, result := finishedGame(t, []string{"Japanese", "Chinese"}[seed%2], seed+1, []int{0, 0, 3}[seed%3])
		expansion := expanded("\\begin{pgfgosgf}{g}\n" + record + "\n\\end{pgfgosgf}\\sgfdiagrams[step = 500]{g}")
		pieces, _ := tikz.Write(expansion.Main, tikz.Options{})
		var black, white float64
		_, err := fmt.Sscanf(regexp.MustCompile(`\(Black~.*?\)`).FindString(strings.Join(pieces, "")), "(Black~%g, White~%g)", &black, &white)
		if got := []string{fmt.Sprintf("B+%.1f", black-white), fmt.Sprintf("W+%.1f", white-black)}; err != nil || !slices.Contains(got, result) {
			t.Errorf("%s is counted as %v to %v", record, black, white)
		}
	}
}

// TestNoCharacterStopsTeX uses the filter, which cannot know the engine.
func TestNoCharacterStopsTeX(t *testing.T) {
	t.Parallel()
	needTeX(t)
	comment := "start ⇒ ą ① «x» 😀\ufe0f\u3164柯洁 end\n\n"
	for r := rune(0x80); r < 0x2c00; r++ {
		if unicode.IsGraphic(r) && (r < 0x500 || r >= 0x1e00) {
			comment += string(r) + " "
		}
	}
	for _, form := range []string{"tikz", "plain"} {
		p := newProject(t)
		p.write("g.sgf", "(;SZ[5]PB[★ Иван];B[aa]LB[bb:あ]C["+comment+"])")
		p.write("a.tex", document(`\usepackage{hyperref}`+dialect, `\tableofcontents\section{\sgfinfo{g}{PB}}\sgfdiagrams{g}\sgfcomment{g}{1}`))
		p.run("gobantex", "--emit", form, "a.tex", "-o", "b.tex")
		for range 2 {
			p.run("pdflatex", "-halt-on-error", "b.tex")
		}
		p.expect(p.run("pdftotext", "b.pdf", "-"), "start ⇒ a 1 “x” ? ?? end")
	}
}

func TestAllRealRecordsCompileWithTheirComments(t *testing.T) {
	t.Parallel()
	needTeX(t)
	body := ""
	for _, name := range slices.Concat(shared(t, "sgf/[acov]*/*"), shared(t, "sgf/games/*/*.sgf")) {
		body += `\sgfdiagrams[step = 400, comments = {true, root, position = after}]{` + name + "}\n\n"
	}
	for _, name := range slices.Concat(shared(t, "sgf/problems/*.sgf"), shared(t, "sgf/problems/weekly/*")) {
		body += `\sgfproblem[verdict]{` + name + "}\n\n"
	}
	p := newProject(t)
	p.build("pdflatex", dialect, body)
	p.expect(p.run("pdftotext", "a.pdf", "-"), "Problem 520", "Zhou Ruiyang plays Black.")
}

func TestACharacterThatTheFontLacksGetsAStandIn(t *testing.T) {
	needTeX(t)
	for _, engine := range []string{"pdflatex", "lualatex", "xelatex"} {
		p := newProject(t)
		p.write("g.sgf", "(;C[Loss ⇣3, ő.])")
		p.write("a.tex", document(dialect, `\sgfcomment{g}{0}`))
		p.run("gobantex", "run", engine, "-halt-on-error", "-interaction=batchmode", "a.tex")
		p.expect(p.run("pdftotext", "a.pdf", "-"), "Loss ↓3")
	}
}

func TestManyHarmlessWarningsAreCounted(t *testing.T) {
	p := newProject(t)
	for i := range 2100 {
		p.write(fmt.Sprintf("set/%d.sgf", i), "(;SZ[5]AW[bb];B[aa]TR[zz])")
	}
	p.write("a.tex", `\sgfproblems{set}\sgfanswers`)
	p.expect(p.run("gobantex", "check", "a.tex"), "100 more warnings are not shown")
}

// TestEachWeeklyProblemKeepsItsAnswer finds the lines that are called correct in its own simple way.
func TestEachWeeklyProblemKeepsItsAnswer(t *testing.T) {
	calledCorrect := regexp.MustCompile(`C\[(?:Also )?[Cc]orrect`)
	for _, name := range shared(t, "sgf/problems/weekly/*.sgf") {
		data, err := os.ReadFile(name)
		must(t, err)
		boards := cleanly(t, `\sgfproblem[statement = false, solutions = {correct = 1, wrong = 0}]{`+name+"}")
		var last board.Stone
		for _, stone := range boards[0].TopStones() {
			if stone.Number > last.Number {
				last = stone
			}
		}
		for _, note := range boards[0].Notes {
			if note.Move.Number > last.Number {
				last = note.Move
			}
		}
		move := fmt.Sprintf("[%c%c]", 'a'+last.At.Column-1, 'a'+boards[0].Size.Rows-last.At.Row)
		endsAnswer := func(node string) bool { return strings.HasPrefix(node[1:], move) && calledCorrect.MatchString(node) }
		if len(boards) != 1 || !slices.ContainsFunc(strings.Split(string(data), ";")[1:], endsAnswer) {
			t.Errorf("%s is answered by a line that ends at %s", name, move)
		}
	}
}

func TestEachCommandTakesTheCharsetThatTheWarningGives(t *testing.T) {
	p := newProject(t)
	p.write("a.sgf", "(;PB[Jos\xe9];B[aa])")
	for _, command := range [][]string{{"list"}, {"import"}, {"find", "black"}} {
		p.expect(p.run("gobantex", append(command, "a.sgf")...), "--charset ISO-8859-1")
		settled := p.run("gobantex", append(command, "a.sgf", "--charset", "ISO-8859-1")...)
		if strings.Contains(settled, "warning") {
			t.Errorf("%s still warns:\n%s", command[0], settled)
		}
	}
}
