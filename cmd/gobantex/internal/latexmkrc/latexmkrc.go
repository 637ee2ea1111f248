// Package latexmkrc brings gobantex's lines in an author's latexmk settings up to date.
package latexmkrc

import (
	_ "embed"
	"regexp"
	"strings"
)

// These are the lines that earlier releases wrote, or told the author to add.
var (
	//go:embed earlier/version-1.pl
	version1 string
	//go:embed earlier/version-2.pl
	version2 string
)

// Lines returns the part of the sample file that any rc file needs.
func Lines(sample string) string {
	return sample[strings.Index(sample, "# Puts"):strings.Index(sample, "\n# Makes -auxdir")]
}

// patternOf matches some lines, however they are indented and ended, but not in a comment or after other code.
func patternOf(lines string) *regexp.Regexp {
	words := strings.Fields(regexp.QuoteMeta(lines))
	return regexp.MustCompile(`(?m)^[ \t]*` + strings.Join(words, `\s+`) + `[ \t]*(\r?\n)?`)
}

// Has reports whether some settings hold the lines.
func Has(settings, lines string) bool { return patternOf(lines).MatchString(settings) }

// Upgrade puts the lines in place of those of an earlier version, unless the author has edited these. All around them stays.
func Upgrade(settings, lines string) (upgraded string, ok bool) {
	if strings.Contains(settings, "\r\n") {
		lines = strings.ReplaceAll(lines, "\n", "\r\n")
	}
	for _, earlier := range []string{version2, version1} {
		if at := patternOf(earlier).FindStringIndex(settings); at != nil {
			return settings[:at[0]] + lines + settings[at[1]:], true
		}
	}
	return settings, false
}
