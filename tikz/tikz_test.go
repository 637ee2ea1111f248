package tikz

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"gobantex/expand"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// rewrite returns false if the source has errors.
func rewrite(source string, options Options) (string, []grammar.Diagnostic, bool) {
	result := expand.Document("a.tex", []byte(source), expand.Options{Files: records{}})
	for _, d := range result.Diagnostics {
		d.Format(false)
	}
	if grammar.HasErrors(result.Diagnostics) {
		return "", result.Diagnostics, false
	}
	pieces, diagnostics := Write(result.Main, options)
	return strings.Join(pieces, ""), diagnostics, true
}

// records has one game under every name that ends in .sgf.
type records struct{}

func (records) ReadFile(name string) ([]byte, error) {
	if !strings.HasSuffix(name, ".sgf") {
		return nil, fs.ErrNotExist
	}
	return []byte("(;SZ[5]AB[aa]RE[B+1];W[ba]C[x](;B[cc];W[ab]TR[cc]TW[aa])(;B[dd]LB[ee:a]))"), nil
}

func mustRewrite(t rapid.TB, source string) string {
	out, diagnostics, ok := rewrite(source, Options{})
	if !ok {
		t.Fatal(source, diagnostics[0].Format(false))
	}
	return out
}

func lineCount(text string) int { return len(slices.Collect(tex.LineEnds(text))) }

var prose = []string{
	"word ", "\n", "\n\n", "\r\n", "\r", "\t", "caf\xe9", "é", `\mark{x}`, `\line(1,0){3}`, "% \\begin{goban}\n", `\verb|\begin{goban}|`,
	`{\em x}`, `\def\x#1{#1}`, `\x{y}`, `\foreach \i in {1,2}{\i}`, `\ifx ab\else\fi`, `\iffalse\pgfgoset{}\fi `, `$a&b$`, `\\`, `\newif\ifa\atrue\ifa x\fi `,
	`\newcommand\unused{\begin{goban}\end{goban}}`, "\\usepackage[x]{a,% c\n b }", `\input{absent}`, "\\ifthenelse{\\equal{a}{a}}{b}{c}",
}

func TestProseComesOutByteForByte(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOf(rapid.SampledFrom(append(prose, "{", "}", "[", `\begin{x}`, `\fi`, grammar.ByteOrderMark))).Draw(t, "pieces"), "")
		if out := mustRewrite(t, source); out != source {
			t.Fatalf("%q became %q", source, out)
		}
	})
}

var drawings = []string{
	"\\begin{goban}\n\\stones[b]{A1, % c\n B2}\n\\end{goban}",
	"\\begin{goban}[5]\r\n\\draw (1,1)\r\n -- (go cs:B2); % RAW\r\n\\moves{A1}\\end{goban}",
	"\\pgfgoset{\ngoban = 7\n}", "\\pgfgostone[b]", "\\pgfgostone\n", "\\two{A1\n}\n{B2}", "\\sgfdiagrams[step=1,\ncomments]{g}",
	"\\foreach \\n in {2,\n3} {\n\\begin{goban}[\\n]\n\\end{goban} % c\n}", "\\begin{pgfgolayout}[columns=2]\n\\two{A1}{A2}\n\\end{pgfgolayout}",
}

func TestLinesKeepTheirNumbersAndASecondPassChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := rapid.SampledFrom([]string{"", "\\usepackage{pgf-go}\n", "\\begin{document}\n"}).Draw(t, "head") +
			"\\newcommand\\two[2]{\\begin{goban}\n\\stone{#2}\\stone{#1}\\end{goban}}"
		for i, piece := range rapid.SliceOf(rapid.SampledFrom(slices.Concat(prose, drawings, drawings))).Draw(t, "pieces") {
			source += piece + strings.Repeat(" MARK", i%2)
		}
		out := mustRewrite(t, source)
		linesOf := func(text, word string) (lines []int) {
			pieces := strings.Split(text, word)
			for i := range pieces[1:] {
				lines = append(lines, lineCount(strings.Join(pieces[:i+1], word)))
			}
			return append(lines, lineCount(text))
		}
		for _, word := range []string{"MARK", "% RAW"} {
			if got, want := linesOf(out, word), linesOf(source, word); !slices.Equal(got, want) {
				t.Fatalf("%s is on lines %v, want %v:\n%s", word, got, want, out)
			}
		}
		if again := mustRewrite(t, source); again != out || mustRewrite(t, out) != out {
			t.Fatalf("the output is not stable:\n%s", out)
		}
	})
}

func TestSplicesKeepTeXsReading(t *testing.T) {
	const head = "\\usepackage{pgf-go}\n"
	for source, want := range map[string]string{
		"a\n\\pgfgoset{}\nb":                                        "a\n\\space\nb",
		"a\\pgfgoset{\n} b":                                         "a%\n\\space b",
		"\\centering\\pgfgoset{}b":                                  "\\centering b",
		"\\def\\x{\\pgfgoset{}}a\\x\n\nb":                           "\\def\\x{\\pgfgoset{}}aCHECK%\n\nb",
		"\\makeatletter\\def\\x{\\a@b\\pgfgoset{}}\\makeatother\\x": "\\makeatletter\\def\\x{\\a@b\\pgfgoset{}}\\makeatotherCHECK\\csname a@b\\endcsname",
	} {
		_, got, _ := strings.Cut(mustRewrite(t, head+source), "\n")
		got = regexp.MustCompile(`\\gbxHere\{.*?\}\}`).ReplaceAllString(got, "CHECK")
		if got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}

func TestThePackageGivesWay(t *testing.T) {
	for source, want := range map[string][2]string{
		`\usepackage[lang=fr]{../lib/pgf-go}[2025/01/01]x`:  {`\RequirePackage{tikz}`, `\relax x`},
		`\usepackage[draft]{a, pgf-go,b}`:                   {`\usepackage[draft]{a}\RequirePackage{tikz}`, `\relax \usepackage[draft]{b}`},
		`\documentclass{a}\begin{document}\pgfgostone[b]{}`: {`\documentclass{a}\RequirePackage{tikz}`, `}{}`},
		"% !TeX root = a\n\\pgfgostone[b].":                 {"% !TeX root = a\n\\providecolor", "}."},
	} {
		if got := mustRewrite(t, source); !strings.HasPrefix(got, want[0]) || !strings.HasSuffix(got, want[1]) || strings.Contains(got, "pgf-go") {
			t.Errorf("%s became %s", source, got)
		}
	}
}

func TestLongLines(t *testing.T) {
	const source = "a\n\\fbox{\\foreach \\i in {1,...,300}{\\begin{goban}[19]\\stones{*}\\end{goban}}}\nb\n"
	var sides []string
	kept, quiet, _ := rewrite(source, Options{SideFile: func(content []byte) string {
		sides = append(sides, string(content))
		return "side"
	}})
	broken, warnings, _ := rewrite(source, Options{})
	if lineCount(kept) != 3 || len(quiet) != 0 || len(warnings) != 1 || warnings[0].Code != grammar.LinesMoved {
		t.Errorf("got %d lines and %v with side files, and %v without", lineCount(kept), quiet, warnings)
	}
	for _, text := range append(sides, kept, broken) {
		if strings.Count(text, "{") != strings.Count(text, "}") {
			t.Error("a file has unbalanced braces")
		}
		for line := range strings.Lines(text) {
			if len(line) > maxLine {
				t.Errorf("a line has %d bytes", len(line))
			}
		}
	}
	for _, side := range sides {
		kept = strings.Replace(kept, `\input{side}`, side, 1)
	}
	if join := strings.NewReplacer("%\n", "").Replace; join(kept) != join(broken) {
		t.Error("the side files do not add up to the same text")
	}
}

func TestDefaultLookIsOpaque(t *testing.T) {
	out, _, _ := rewrite(`\begin{goban}[label]\moves{A1, B1}\marks{A1, C1}\arrow{A1}{C3}\territory[b]{E5}\end{goban}`, Options{Plain: true})
	if strings.Contains(out, "opacity") || !strings.Contains(out, `\node`) {
		t.Errorf("got %s", out)
	}
}

// FuzzRewrite runs the whole pipeline, in both forms.
func FuzzRewrite(f *testing.F) {
	names, _ := filepath.Glob("../fixtures/cases/*.txtar")
	for _, name := range names {
		a, err := txtar.ParseFile(name)
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range a.Files {
			if source, _, isCase := strings.Cut(string(file.Data), "=> "); isCase && !strings.Contains(string(file.Data), "=> limit") {
				f.Add(source)
			}
		}
	}
	for _, source := range drawings {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		out, moved, ok := rewrite(source, Options{})
		if !ok {
			return
		}
		plain, _, _ := rewrite(source, Options{Plain: true})
		if strings.Contains(plain, `\gbx`) && !strings.Contains(source, "gbx") {
			t.Errorf("the plain form needs a macro of ours:\n%s", plain)
		}
		if strings.Contains(out, `\gbxGrid{`) && !strings.Contains(plain, `\begin{tikzpicture}`) {
			t.Errorf("only the fast form has a board:\n%s", plain)
		}
		if len(moved) == 0 && lineCount(out) != lineCount(source) {
			t.Errorf("%d lines became %d:\n%s", lineCount(source), lineCount(out), out)
		}
	})
}
