package portable

import (
	"slices"
	"strings"

	"gobantex/expand/board"
)

// This file keeps the exported TeX within what pandoc reads.

// prelude teaches pandoc the commands that it would skip together with their content, or with
// a number that follows. LaTeX has them, and so ignores this.
const prelude = `\usepackage{graphicx}\providecommand\raisebox[2]{#2}\providecommand\scalebox[2]{#2}\providecommand\resizebox[3]{#3}` +
	`\providecommand\fbox[1]{#1}\providecommand\space{ }\providecommand\quad{ }\providecommand\noindent{}\providecommand\centering{}` +
	`\providecommand\smallskip{}\providecommand\medskip{}\providecommand\small{}`

var (
	// paperOnly is a reference to a page, a list of figures with their pages, or advice on breaking lines and pages.
	paperOnly = pattern(`^\\gobanIfLabel.*|^\\ifcsname listofdiagrams.*|\\(?:gobanProse|begingroup|nobreak)\b\s*|` +
		`^\\relax$|\\ifvmode\\smallskip\\fi\s*|\\(?:allowbreak|endgroup)\b(?:\{\})?|\\interlinepenalty\d+\s*`)
	smallGap      = pattern(`\\hskip\.6em(?:\\relax\s*)?`)
	plainCommands = strings.NewReplacer(`\gobanHeading`, `\par\textbf`, `\endgraf`, `\par`)
)

// withPlainCommands takes our own commands out of generated text.
func withPlainCommands(text string) string {
	text = paperOnly().ReplaceAllString(text, "{}")
	text = smallGap().ReplaceAllString(text, " ")
	return board.WithoutStandIns(plainCommands.Replace(text))
}

var (
	// builtRun and builtName are how tex.Flatten spells the names with an @.
	builtRun  = pattern(`\\expanded\{(?:(?:\\expandafter)?\\noexpand(?:\\csname [\w@]+\\endcsname|\\[a-zA-Z]+|\\.))+\}`)
	builtName = pattern(`\\csname (\w*@[\w@]*)\\endcsname`)
	wrapping  = strings.NewReplacer(`\expandafter\noexpand`, "", `\noexpand`, "")
)

// withPlainNames spells the names with an @ as their author did. For LaTeX, @ is then a letter in all the file.
func withPlainNames(text []byte) []byte {
	if !builtName().Match(text) {
		return text
	}
	text = builtRun().ReplaceAllFunc(text, func(run []byte) []byte {
		return []byte(wrapping.Replace(string(run[len(`\expanded{`):len(run)-1])) + " ")
	})
	text = builtName().ReplaceAll(text, []byte(`\$1 `))
	return slices.Concat([]byte(`\makeatletter `), text, []byte("\n\\makeatother\n"))
}
