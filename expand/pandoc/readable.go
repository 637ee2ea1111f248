package pandoc

import (
	"slices"
	"strings"

	"gobantex/grammar"
)

// This file keeps TeX within what pandoc reads.

// Basics teaches pandoc the commands that it would skip together with their content, or with
// a number that follows. LaTeX has them, and so ignores this.
const Basics = `\providecommand\raisebox[2]{#2}\providecommand\scalebox[2]{#2}\providecommand\resizebox[3]{#3}` +
	`\providecommand\fbox[1]{#1}\providecommand\space{ }\providecommand\quad{ }\providecommand\noindent{}\providecommand\centering{}` +
	`\providecommand\smallskip{}\providecommand\medskip{}\providecommand\small{}`

// unreadable finds the commands of TeX's that pandoc would stop at or print. Without pages, they do nothing.
var unreadable = grammar.Pattern(`^\\relax$|\\(?:begingroup|nobreak)\b\s*|\\(?:allowbreak|endgroup)\b(?:\{\})?`)

// Readable takes those out of the TeX that stands for the author's macros, loops and keys.
func Readable(source string) string {
	source = unreadable().ReplaceAllString(source, "{}")
	return strings.ReplaceAll(source, `\endgraf`, `\par`)
}

var (
	// builtRun and builtName are how tex.Flatten spells the names with an @.
	builtRun  = grammar.Pattern(`\\expanded\{(?:(?:\\expandafter)?\\noexpand(?:\\csname [\w@]+\\endcsname|\\[a-zA-Z]+|\\.))+\}`)
	builtName = grammar.Pattern(`\\csname (\w*@[\w@]*)\\endcsname`)
	wrapping  = strings.NewReplacer(`\expandafter\noexpand`, "", `\noexpand`, "")
)

// WithPlainNames spells the names with an @ as their author did. For LaTeX, @ is then a letter in all the file.
func WithPlainNames(text []byte) []byte {
	if !builtName().Match(text) {
		return text
	}
	text = builtRun().ReplaceAllFunc(text, func(run []byte) []byte {
		return []byte(wrapping.Replace(string(run[len(`\expanded{`):len(run)-1])) + " ")
	})
	text = builtName().ReplaceAll(text, []byte(`\$1 `))
	return slices.Concat([]byte(`\makeatletter `), text, []byte("\n\\makeatother\n"))
}

// pageWords finds what leads up to the number of a page at the end of a text, such as "on page~", in the built-in languages and a few more.
var pageWords = grammar.Pattern(`(?i)(^|[\s\x{a0}~(])(?:(?:on|at|auf|à la|en la|en|na|a|alla|sur|op)[\s\x{a0}~]+)?` +
	`(?:pages?|pp?\.|seite|s\.|página|pág\.|pagina|pag\.|paĝo|blz\.)(?:[\s\x{a0}~]|\\[ ,])*$`)

// WithoutPageWords cuts them off the text before a \pageref, for an edition that has no pages.
func WithoutPageWords(before string) string {
	const longest = 40 // bytes
	start := max(0, len(before)-longest)
	found := pageWords().FindStringSubmatchIndex(before[start:])
	if found == nil {
		return before
	}
	return before[:start+found[3]]
}
