package grammar

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression that is compiled at its first use, so that a run pays only for those that it needs.
func Pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}
