package tikz

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/expand/report"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

func readForExport(source string) *expand.Result {
	return expand.Document("a.tex", []byte(source), expand.Options{Files: records{}, Follow: true, Assets: true})
}

// wrapped returns a document as an export has it, and its side files.
func wrapped(document *expand.Result) (string, []SideFile) {
	drawings, definitions := NewDrawings("a.tex", tex.SideName, document.Commands), NewDefinitions()
	pieces, refusal := Write(document.Main, Options{Drawings: drawings, Definitions: definitions})
	if refusal != nil {
		return "", nil
	}
	return strings.Join(pieces, ""), drawings.Files(definitions)
}

func TestWhatIsWrapped(t *testing.T) {
	const stone, goban = `\pgfgostone[b]`, `\begin{goban}\end{goban}`
	// < and > stand for a wrapping, and + marks one that belongs with the one before.
	for _, want := range []string{
		`a <` + stone + `> b % c`,
		`\def\x{` + stone + `}<\x> b`,
		`\def\x[#1]{#1` + stone + `}<\x[prose]> b`,
		`\newcommand\x[1][C3]{\begin{goban}\stones{#1}\end{goban}}<\x>`,
		`\def\x#1{\includegraphics{#1}}\x{a.sgf} <` + stone + `>`,
		`\def\x{{` + stone + `}}<\fbox\x>, <\protect` + stone + `>, <\index{a` + stone + `}>`,
		`<\begin{goban}[caption = Words] \node {a}; \end{goban}>`,
		"<\\begin{pgfgolayout}>\n <+" + goban + "> % c\n\n <+" + goban + ">\n<+\\end{pgfgolayout}>",
		`<\begin{pgfgopassage}> <` + goban + `> One <` + stone + `>. <+` + goban + `> Two. <\end{pgfgopassage}>`,
		`\newenvironment{x}{` + stone + `}{}<\begin{x}> prose <\end{x}>`,
	} {
		source := `\usepackage{a,pgf-go} ` + strings.NewReplacer("<+", "", "<", "", ">", "").Replace(want)
		got, _ := wrapped(readForExport(source))
		got = regexp.MustCompile(`\\gbx(Then)?\{\w{3}\}\{`).ReplaceAllString(got, "<$1")
		want = strings.NewReplacer("+", "Then", ">", "}").Replace(`<\usepackage{a,pgf-go}> ` + want)
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAnEditKeepsTheIDsOfOtherBoards(t *testing.T) {
	const rest = "\n\\begin{goban}\\moves{A1}\\end{goban} \\pgfgomove{1} \\pgfgomove{1}"
	before, _ := wrapped(readForExport(`\usepackage{pgf-go}` + rest))
	after, _ := wrapped(readForExport(`\usepackage{pgf-go}` + "\nProse.\n\\pgfgostone[w]" + rest))
	if _, kept, _ := strings.Cut(before, "\n"); !strings.HasSuffix(after, kept) {
		t.Errorf("%s\nbecomes\n%s", before, after)
	}
}

func TestTeXNeedNotHoldTheDrawingsOfAHugeBook(t *testing.T) {
	const goban = `\begin{goban}[19, captures = false]\moves{A1:K9}\end{goban}` + "\n"
	_, files := wrapped(readForExport(`\usepackage{pgf-go}` + strings.Repeat(goban, 2500)))
	all := 0
	for _, f := range files {
		all += len(f.Text)
	}
	if held := len(files[0].Text); held > 2_000_000 || all < 3_000_000 {
		t.Errorf("the side file has %d bytes of %d", held, all)
	}
}

func TestTheSideFileIsReadAfterTheClassWhereItCan(t *testing.T) {
	for _, c := range []struct {
		want        string
		isClassOurs bool
	}{
		{"\uFEFF% c\n\\documentclass[a]{b}[2020/01/01]* % c\n", false},
		{"% c\r\n*%\r\n\\documentclass{b}\r\n", true},
		{"*\\def\\x{}\\documentclass{b}", false},
	} {
		main := strings.NewReplacer("*%\r\n", "", "*", "").Replace(c.want)
		got := NewDrawings("a.tex", tex.SideName, nil).WithLoader(main, c.isClassOurs)
		if got != strings.Replace(c.want, "*", `\input{gobantex-drawings}`, 1) || tex.Unwrap(got) != main {
			t.Errorf("%q becomes %q", main, got)
		}
	}
}

func TestFoldingChangesNoToken(t *testing.T) {
	piece := rapid.SampledFrom([]string{`\a`, `\long@name`, `\\`, `\ `, `\{`, `\%`, "{", "}", ",", " ", "word", "é", "碁", "^^4a", "12"})
	tokensOf := func(text string) (commands []string, all string) {
		s := tex.NewScanner(grammar.Text{{Source: &grammar.Source{Text: text}, End: len(text), AtLetter: true}})
		for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
			if token.Kind == tex.Command {
				commands = append(commands, token.String())
			}
			if token.Kind != tex.Comment {
				all += token.String()
			}
		}
		return commands, all
	}
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOfN(piece, 100, 400).Draw(t, "pieces"), "")
		wanted, _ := tokensOf(line)
		commands, all := tokensOf(folded(line))
		if all != line || !slices.Equal(commands, wanted) {
			t.Fatal(folded(line))
		}
	})
}

// FuzzWrapping holds that an export is its source with a wrapping, that it has the same boards, and that TeX can read its side file.
func FuzzWrapping(f *testing.F) {
	names, _ := filepath.Glob("../fixtures/cases/*.txtar") // the pattern is sound
	for _, name := range names {
		cases, err := txtar.ParseFile(name)
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range cases.Files {
			if source, expected, isCase := strings.Cut(string(file.Data), "=> "); isCase && !strings.Contains("=> "+expected, "=> limit") {
				f.Add(source)
			}
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		document := readForExport(source)
		isSound := loneBraces(withoutRecords(source)).areNone() && !strings.Contains(source, "gbx") && !strings.Contains(source, tex.SideName)
		if grammar.HasErrors(document.Diagnostics) {
			return
		}
		exported, sideFiles := wrapped(document)
		if !isSound || sideFiles == nil {
			return
		}
		if tex.Unwrap(exported) != source {
			t.Fatalf("%s\nis unwrapped to\n%s", exported, tex.Unwrap(exported))
		}
		again := readForExport(exported)
		if grammar.HasErrors(again.Diagnostics) || !slices.Equal(report.JSON(again.Boards), report.JSON(document.Boards)) {
			t.Fatalf("%s\nhas other boards than its source: %v", exported, again.Diagnostics)
		}
		if text := sideFiles[0].Text; !loneBraces(withoutRecords(text)).areNone() {
			t.Fatalf("%s\nhas the drawings\n%s", exported, text[strings.Index(text, `\gdef\gbxMain`):])
		}
	})
}
