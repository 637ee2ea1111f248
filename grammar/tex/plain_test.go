package tex

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPlainTextReadsAsTheTeXPrints(t *testing.T) {
	for source, want := range map[string]string{
		`M\"uller plays \S 2, Gro\ss{} resigns`:                       "Müller plays §2, Groß resigns",
		`$9\times 9$`:                                                 "9×9",
		`a \(2 + \alpha\) b $ c $ d`:                                  "a 2+α b c d",
		`\c{c}a \^{\j} \v Sar{\"{o}}`:                                 "ça ĵ Šarö",
		"1--5 --- ``no'' it's `":                                      "1–5 — “no” it's ‘",
		`58.5\,\%~$\to$~3\textminus 1`:                                "58.5 % → 3−1",
		`\emph{a \textbf{b}} {\small c}`:                              "a b c",
		`a\footnote[2]{b {c} d}\label{x}\index{y}e`:                   "ae",
		`\textcolor[rgb]{1,0,0}{red} \href{u}{link}`:                  "red link",
		`\resizebox{1cm}{!}{big}\fontsize x{y}`:                       "bigxy",
		`a\\*[2pt]b\par c\ d\hspace*{1em}e&f`:                         "a b c d e f",
		`a\hskip.6em b\kern-1pt c\penalty100{}d`:                      "a b cd",
		`\def\n{3}$6\frac12$ \LaTeX`:                                  "6½ LaTeX",
		`$6\frac{1}{5}$ \nicefrac{1}{2} \sfrac{a}{b}`:                 "6 1/5 ½ a/b",
		`$x\text{ a and b} + 1^{st}$ \mbox{x y}`:                      "x a and b+1st x y",
		`\'{\o}\'\ae Ngu\~{\^e}n \"{\textbf{u}} \~{}user`:             "ǿǽNguễn ü ~user",
		`\ifteacher answer\else question\fi`:                          "answer / question",
		`\begin{CJK}{UTF8}{min}黒先\end{CJK}`:                           "黒先",
		`\enquote{aji} \glqq a\grqq{} b\slash c`:                      "“aji” „a“ b/c",
		`\makebox[3cm][l]{left}\footnotemark[2]\hskip 1em plus 2pt x`: "left x",
		`\url{http://a.b/~c--d}`:                                      "http://a.b/~c--d",
		"Z" + FlagStart + "ą" + FlagMiddle + "a" + FlagEnd:            "Zą",
		"a% comment\n  b \\{\\}\\#":                                   "ab {}#",
		"caf\xe9":                                                     "café",
		`\"`:                                                          "",
		`}{\label{`:                                                   "",
	} {
		got := Plain(source)
		if got != want {
			t.Errorf("%s reads %q, want %q", source, got, want)
		}
	}
}

func TestAGroupMayEndInALaterPiece(t *testing.T) {
	var text PlainText
	text.AddTeX(`a\footnote{b `)
	text.AddText("hidden")
	text.AddTeX(`c} $`)
	text.AddText("50% --")
	text.AddTeX(`1 + 2$`)
	got := text.String()
	if got != "a 50% --1+2" {
		t.Errorf("got %q", got)
	}
}

func TestEscapedTextReadsAsItWas(t *testing.T) {
	letters := rapid.SampledFrom([]rune("ab1 #$%&_{}\\^~<>|[]*-,.é山"))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(strings.Fields(rapid.StringOfN(letters, 0, 60, -1).Draw(t, "text")), " ")
		got := Plain(Breakable(Escape(text)))
		if got != text {
			t.Fatalf("%q comes back as %q", text, got)
		}
	})
}

func TestQuotesOpenAndClose(t *testing.T) {
	for text, want := range map[string]string{
		`say "a" or ("b").`: "say “a” or (“b”).",
		`他说"好"了"对"`:         "他说“好”了“对”",
		`a 5"x and b".`:     "a 5”x and b”.",
		`'aji' in the '90s`: "‘aji' in the '90s",
	} {
		got := Plain(Escape(text))
		if got != want {
			t.Errorf("%s reads %s, want %s", text, got, want)
		}
	}
}

func TestOnlyLongWordsGetPlacesToBreak(t *testing.T) {
	for text, want := range map[string]string{
		"abc/defghijklmnopqrstuv x": "abc/defghijklmnopqrstuv x",
		"abc//defghijklmnopqrstuv":  `abc//\penalty100{}defghijklmnopq\penalty2000{}rstuv`,
		strings.Repeat("山", 30):     strings.Repeat("山", 30),
	} {
		got := Breakable(text)
		if got != want {
			t.Errorf("%s becomes %s", text, got)
		}
	}
}
