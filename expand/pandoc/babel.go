package pandoc

import (
	"strings"

	"gobantex/grammar"
)

// This file spells out the shorthands and the quotation marks of babel's languages, which pandoc does not know.

var (
	loadsBabel = grammar.Pattern(command(`\\(?:usepackage|RequirePackage)(?:\[[^\]]*\])?\{[^{}]*\b(?:babel|polyglossia)\b`))
	// namesGerman and namesRomance find a language among the options of a package or the class.
	namesGerman  = grammar.Pattern(`(?:\[[^\]]*|language\{)\b(?:n?german|n?austrian|n?swissgerman)\b`)
	namesRomance = grammar.Pattern(`(?:\[[^\]]*|language\{)\b(?:french|francais|frenchb|spanish|italian|portuguese|russian)\b`)

	// The first pair of each keeps what follows a backslash, as in \"a.
	german = strings.NewReplacer(`\"`, `\"`, `"a`, "ä", `"o`, "ö", `"u`, "ü", `"A`, "Ä", `"O`, "Ö", `"U`, "Ü", `"s`, "ß", `"z`, "ß",
		"\"`", "„", `"'`, "“", `"<`, "«", `">`, "»", `"=`, "-", `"~`, "\u2011", `"-`, "\u00ad", `""`, "\u200b", `"|`, "\u200c")
	romance = strings.NewReplacer(`\<`, `\<`, "<<", "«", ">>", "»")
)

func withBabel(text string) string {
	end := beginOfDocument().FindStringIndex(text)
	if end == nil || !loadsBabel().MatchString(text[:end[1]]) {
		return text
	}
	preamble := text[:end[1]]
	switch {
	case namesGerman().MatchString(preamble):
		return `\renewcommand\enquote[1]{„#1“}` + german.Replace(text)
	case namesRomance().MatchString(preamble):
		return `\renewcommand\enquote[1]{«#1»}` + romance.Replace(text)
	}
	return text
}
