package tikz

import (
	"strings"

	"gobantex/expand/page"
	"gobantex/grammar/tex"
)

// This file keeps the characters of a record from stopping pdflatex, and from vanishing under other engines.

// standIn defines \gobanChar, which prints its first argument if the engine can, and else its second.
// It tries the characters in a box, with LaTeX's errors turned off.
// An engine that reads Unicode gives no error, so its font is asked for the first of them. Where that lacks it, another
// font may step in: LuaTeX's box then has a glyph, and XeTeX has active characters or tokens between classes.
const standIn = `\protected\gdef\gobanChar#1#2{\begingroup\global\let\gobanSet\relax` +
	`\setbox0\hbox{\def\GenericError##1##2##3##4{\global\let\gobanSet\empty}#1}\endgroup` +
	`\ifx\gobanSet\relax\expandafter\gobanFirst\else\expandafter\gobanSecond\fi{#1}{#2}}` +
	`\gdef\gobanFirst#1#2{#1}\gdef\gobanSecond#1#2{#2}` +
	`\ifdefined\Umathchar\gdef\gobanCode#1#2\gobanCode{\expandafter\number\expandafter` + "`" + `\string#1\space}` +
	`\protected\gdef\gobanChar#1#2{\begingroup\count0=\gobanCode#1\gobanCode\relax\count2=0 ` +
	`\iffontchar\font\count0 \count2=1 \fi\ifnum\catcode\count0=13 \count2=1 \fi` +
	`\ifdefined\XeTeXcharclass\ifnum\XeTeXinterchartokenstate>0 \ifnum\XeTeXcharclass\count0>0 \count2=1 \fi\fi` +
	`\else\ifnum\count2=0 \tracinglostchars0 \setbox0\hbox{#1}\ifdim\dimexpr\ht0+\dp0\relax>0pt \count2=1 \fi\fi\fi` +
	`\expandafter\endgroup\ifnum\count2=1 \expandafter\gobanFirst\else\expandafter\gobanSecond\fi{#1}{#2}}\fi`

var flagsAsTeX = strings.NewReplacer(tex.FlagStart, `\gobanChar{`, tex.FlagMiddle, "}{", tex.FlagEnd, "}")

// withStandIns spells those that are flagged in some TeX.
func withStandIns(words string, alphabet *page.Alphabet) string {
	if len(alphabet.Doubtful) == 0 {
		return words
	}
	return flagsAsTeX.Replace(words)
}

// spellStandInsFrom does that for the output from an offset on.
func (w *writer) spellStandInsFrom(offset int) {
	if len(w.alphabet.Doubtful) > 0 {
		w.out = append(w.out[:offset], flagsAsTeX.Replace(string(w.out[offset:]))...)
	}
}
