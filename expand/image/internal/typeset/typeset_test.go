package typeset_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gobantex/expand/image/internal/typeset"
)

var setter = typeset.NewSetter()

func set(source string) *typeset.Box {
	box, _ := setter.Set(source, typeset.Normal(10, typeset.Roman))
	return box
}

// The widths are those of the metric files of Computer Modern, to within its differences from Latin Modern.
func TestTextsAreAsWideAsInTeX(t *testing.T) {
	for source, want := range map[string]float64{
		"12": 10, "1 2": 13.33, "1~  2": 13.33, `1\ 2`: 13.33, `1\,2`: 11.67, `1\quad 2`: 20, `1\!2`: 8.33,
		"AV": 13.89, "fi": 5.56, "--": 5, "---": 10, `\texttt{--}`: 10.5,
		"a": 5, `\textbf a`: 5.59, `\textit a`: 5.11, `\textsf a`: 4.81, `\texttt a`: 5.25, `\textsc a`: 6.13,
		`\bf\it a`: 5.91, `\sf\bf a`: 5.25, `{\bf 1}1`: 10.75, `\fontseries{bx}1`: 5.75,
		`\tiny 1`: 3.4, `\scriptsize 1`: 3.99, `\footnotesize 1`: 4.25, `\small 1`: 4.63, `\large 1`: 5.88,
		`\fontsize{10.5pt}{12pt}\selectfont 11`: 10.5,
		"$x$":                                   5.72, "$1+1$": 22.22, "$1 = 1$": 23.33,
		"$-1$": 12.78, "$1+$": 12.78, `$\mathrm{x}$`: 5.28, "$1^1$": 9.49,
	} {
		got := set(source)
		if math.Abs(got.Width-want) > 0.02 || got.Unknown != nil || got.Missing != nil {
			t.Errorf("%s is %.3fpt wide, want %v; %v and %v are unknown",
				source, got.Width, want, got.Unknown, got.Missing)
		}
	}
}

func TestOneTextHasManySpellings(t *testing.T) {
	for source, same := range map[string]string{
		`\"u\'{e}\c c`: "üéç", `\^\i`: "î", "e\u0301": "é", `\ss\S`: "ß§", "``a''": "“a”", `\relax a\/`: "a",
		`\emph{\emph a}`: "a", `\emph a`: `\itshape a`, `\bf\sf\it\normalfont a`: "a", `\bf\mdseries a`: "a",
		`\it\fontshape{n}a`: "a", `\fontshape{sc}a`: `\scshape a`, `\sf\rm a`: "a", `\mbox{a}`: "a",
		`\ensuremath{x}`: "$x$", `\(x\)`: "$x$", `\bf$x$`: "$x$", `$\text{a}$`: "a", "$A'$": `$A\prime$`,
		`\textsuperscript{1}`: "$^1$", `\textsubscript{1}`: "$_1$", "$ahz*AZ$": "$𝑎ℎ𝑧∗𝐴𝑍$",
	} {
		got, want := set(source), set(same)
		if len(got.Letters) == 0 || !slices.Equal(got.Letters, want.Letters) {
			t.Errorf("%s differs from %s", source, same)
		}
	}
}

func TestABoxIsAsTallAndAsDeepAsItsLetters(t *testing.T) {
	for source, want := range map[string]struct{ height, depth float64 }{
		"H": {6.83, 0}, "O": {6.83, 0}, "xp": {4.4, 1.94},
		`H\textsuperscript H`: {8.41, 0}, `H\textsubscript H`: {6.83, 1.5},
	} {
		got := set(source)
		if math.Abs(got.Height-want.height) > 0.1 || math.Abs(got.Depth-want.depth) > 0.1 {
			t.Errorf("%s is %v tall and %v deep", source, got.Height, got.Depth)
		}
	}
}

func TestAColourLastsToTheEndOfItsGroup(t *testing.T) {
	var colors []string
	for _, letter := range set(`a{\color{red}b\textcolor{blue}{c}d}e`).Letters {
		colors = append(colors, letter.Color)
	}
	got := strings.Join(colors, ",")
	if got != ",red,blue,red," {
		t.Errorf("got %s", got)
	}
}

func TestWhatCannotBeSetIsListed(t *testing.T) {
	got := set(`\unknown 碁\fontsize{0}{0}`)
	isListed := slices.Equal(got.Unknown, []string{`\unknown`, `\fontsize`}) && string(got.Missing) == "碁"
	if !isListed || !slices.Equal(got.Letters, set("?").Letters) {
		t.Errorf("got %+v", got)
	}
}

func TestAFontHasLaTeXsSizeEmAndEx(t *testing.T) {
	for _, c := range []struct {
		class        int
		switches     string
		size, em, ex float64
	}{
		{10, "", 10, 10, 4.31}, {11, "", 10.95, 10.95, 4.71},
		{12, "", 12, 11.75, 5.17}, {12, `\footnotesize`, 10, 10, 4.31},
		{10, `\scriptsize`, 7, 7.97, 3.01}, {10, `\LARGE`, 17.28, 15.85, 7.44}, {20, `\tiny`, 10, 10, 4.31},
		{10, `\bfseries`, 10, 11.5, 4.44}, {10, `\sffamily`, 10, 10, 4.44}, {10, `\sffamily\bfseries`, 10, 11, 4.58},
		{10, `\ttfamily`, 10, 10.5, 4.31},
	} {
		_, f := setter.Set(c.switches, typeset.Normal(c.class, typeset.Roman))
		if f.Size != c.size || math.Abs(f.Em()-c.em) > 0.01 || math.Abs(f.Ex()-c.ex) > 0.01 {
			t.Errorf("%+v: got %v, %v and %v", c, f.Size, f.Em(), f.Ex())
		}
	}
}
