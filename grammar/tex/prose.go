package tex

import (
	"strings"

	"gobantex/grammar"
)

// A Watch is a set of command names, which may claim a few more than it was given.
// Names that start with "if", "If" or "@if" are always in it.
type Watch [1 << 10]uint64

func hashStep(hash uint32, c byte) uint32 { return hash*33 + uint32(c) }

// Add puts a name in the set.
func (w *Watch) Add(name string) {
	var hash uint32
	for i := range len(name) {
		hash = hashStep(hash, name[i])
	}
	w[hash>>6%uint32(len(w))] |= 1 << (hash % 64)
}

func (w *Watch) has(hash uint32) bool { return w[hash>>6%uint32(len(w))]>>(hash%64)&1 != 0 }

// SkipProse reads on, without making tokens, to the next watched command, "&", or
// closing brace of an earlier group. It appends to open the braces that it has
// passed and not seen closed, as offsets into the span that it returns, and stops
// rather than let that slice grow.
func (s *Scanner) SkipProse(watch *Watch, open []int) ([]int, grammar.Span) {
	text, atLetter := s.Rest(), s.current.AtLetter
	i := 0
scan:
	for i < len(text) {
		for i+4 <= len(text) && kinds[text[i]]|kinds[text[i+1]]|kinds[text[i+2]]|kinds[text[i+3]] == EOF {
			i += 4
		}
		for i < len(text) && kinds[text[i]] == EOF {
			i++
		}
		if i == len(text) {
			break
		}
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text):
			end, hash := i+2, uint32(text[i+1])
			for isLetter(text[i+1], atLetter) && end < len(text) && isLetter(text[end], atLetter) {
				end, hash = end+1, hashStep(hash, text[end])
			}
			if name := strings.TrimPrefix(text[i+1:end], "@"); watch.has(hash) || len(name) > 1 && name[0]|0x20 == 'i' && name[1] == 'f' {
				break scan
			}
			i = end
		case c == '%':
			i += LineLength(text[i:])
		case c == '{' && len(open) < cap(open):
			open, i = append(open, i), i+1
		case c == '}' && len(open) > 0:
			open, i = open[:len(open)-1], i+1
		default:
			break scan
		}
	}
	return open, s.Advance(i)
}
