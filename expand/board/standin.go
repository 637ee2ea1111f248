package board

import (
	"regexp"
	"strings"
	"sync"
)

// standInCommand prints its first argument if the engine can, and else its second.
const standInCommand = `\gobanChar`

// WithStandIn returns TeX for some characters of a game record that not every engine
// can set. standIn is TeX without braces.
func WithStandIn(characters, standIn string) string {
	return standInCommand + "{" + characters + "}{" + standIn + "}"
}

var standInPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(regexp.QuoteMeta(standInCommand) + `\{([^}]*)\}\{[^}]*\}`)
})

// WithoutStandIns returns a text for an output that has all characters.
func WithoutStandIns(text string) string {
	if !strings.Contains(text, standInCommand) {
		return text
	}
	return standInPattern().ReplaceAllString(text, "$1")
}
