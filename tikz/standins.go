package tikz

import (
	"gobantex/expand/board"
	"gobantex/expand/page"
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

func withStandIns(text string, standIns page.StandIns) string {
	return standIns.Replace(text, func(doubtful, standIn string) string {
		return `\gobanChar{` + doubtful + "}{" + standIn + "}"
	})
}

// guardWords is withStandIns for TeX in the document's encoding, into which some text of a record may have gone.
func guardWords(words string, alphabet *page.Alphabet) string {
	if len(alphabet.InWords) == 0 {
		return words
	}
	return alphabet.Encode(withStandIns(alphabet.Decode(words), alphabet.InWords))
}

// guarded returns an item of a board whose text, if it has one, has its stand-ins.
func (w *writer) guarded(item board.Item) board.Item {
	mark, isMark := item.(*board.Mark)
	if !isMark || len(w.alphabet.InWords) == 0 {
		return item
	}
	guarded := *mark
	guarded.Text = guardWords(mark.Text, w.alphabet)
	return &guarded
}
