package macro

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file tells what running some text may do, without running it.

// Effects is a set of things that running some text may do.
type Effects uint16

// The effects.
const (
	Draws    Effects = 1 << iota // uses a command that exists only in a picture of the dialect's
	Rewrites                     // uses a command of the dialect that exists anywhere
	Defines                      // changes macros, flags or the language
	Reads                        // reads another TeX file
	Embeds                       // reads a picture or a bibliography
	Loops                        // uses a loop variable
	Depicts                      // uses a command of the dialect that does more than give a text
	Chooses                      // tests for a missing optional argument
	Selects                      // may leave out text, by a flag or by ignoring an argument
)

// EffectsOf returns what running text may do, through any depth of macros.
func (t *Table) EffectsOf(text grammar.Text) Effects {
	var effects Effects
	for _, name := range t.mentions(text) {
		effects |= t.EffectsOfName(name)
	}
	return effects
}

// EffectsOfName returns what one command or environment may do.
func (t *Table) EffectsOfName(name string) Effects {
	effects := t.effectsOfName(name)
	t.noteLook(Look{name: name, asksEffects: true, effects: effects})
	return effects
}

func (t *Table) effectsOfName(name string) Effects {
	root := t.macros[name]
	if root == nil {
		return t.Builtin(name)
	}
	if root.effectsAt != t.version {
		root.effects, root.effectsAt = 0, t.version
		seen := map[string]bool{name: true}
		for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
			root.effects |= t.Builtin(queue[0])
			m := t.macros[queue[0]]
			if m == nil {
				continue
			}
			root.effects |= t.ownEffects(m)
			for _, next := range m.mentions {
				if !seen[next] {
					seen[next] = true
					queue = append(queue, next)
				}
			}
		}
	}
	return root.effects
}

// Grown returns a macro with more text, after its own or before. Its cost is that of the new text, however long the macro is.
func (t *Table) Grown(m *Macro, text grammar.Text, before bool) Macro {
	t.ownEffects(m)
	grown := *m
	grown.isGrown, grown.mentions = true, slices.Clip(m.mentions)
	for _, name := range t.mentions(text) {
		if !slices.Contains(grown.mentions, name) {
			grown.mentions = append(grown.mentions, name)
		}
	}
	switch {
	case before:
		grown.Body, grown.used = slices.Concat(text, m.Body), nil
	case m.used != nil && *m.used == len(m.Body):
		grown.Body = append(m.Body, text...)
		*grown.used = len(grown.Body)
	default:
		grown.Body = slices.Concat(m.Body, text)
		grown.used = new(len(grown.Body))
	}
	return grown
}

func (t *Table) ownEffects(m *Macro) Effects {
	if !m.scanned {
		m.mentions, m.scanned = t.mentions(m.Body), true
		for _, p := range m.Params {
			m.mentions = append(m.mentions, t.mentions(p.Default)...)
		}
	}
	switch {
	case m.Loop:
		return Loops
	case m.Sets != "":
		return Defines
	case m.Flag != 0 || t.Guesses.IsFinal && m.ignores(Mandatory, Delimited, Content):
		return Selects
	}
	return 0
}

// ignores reports whether the body has no use for some parameter of the given kinds.
func (m *Macro) ignores(kinds ...ParamKind) bool {
	number := 0
	for _, p := range m.Params {
		if p.Kind != Literal {
			number++
		}
		if slices.Contains(kinds, p.Kind) && !strings.Contains(m.Body.String(), "#"+strconv.Itoa(number)) {
			return true
		}
	}
	return false
}

// HidesContent reports whether an environment that begins with m throws away all up to its end.
func (t *Table) HidesContent(m *Macro) bool {
	end := t.Lookup("end" + m.Name)
	return m.Obstacle() == "" && m.ignores(Content) && (end == nil || !strings.Contains(end.Body.String(), "#") && !strings.Contains(end.Body.String(), `\BODY`))
}

// IndexPhrase returns where the table's Phrase starts a word in s, or -1.
func (t *Table) IndexPhrase(s string) int {
	for offset := 0; t.Phrase != ""; {
		i := strings.Index(s[offset:], t.Phrase)
		if i < 0 {
			break
		}
		i += offset
		if i == 0 || strings.IndexByte("(]{ \t\r\n", s[i-1]) >= 0 {
			return i
		}
		offset = i + 1
	}
	return -1
}

// mentions lists the commands in text. An environment x counts as \x and \endx.
func (t *Table) mentions(text grammar.Text) []string {
	var names []string
	s := tex.NewScanner(text)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		switch {
		case token.Kind == tex.Chars && t.IndexPhrase(token.String()) >= 0:
			names = append(names, t.Phrase)
		case token.Kind != tex.Command:
		case token.Name() == "begin" || token.Name() == "end":
			if name, ok := s.Group(); ok {
				names = append(names, name.String(), "end"+name.String())
			}
		default:
			names = append(names, token.Name())
			if name := plainName(token, s); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// ReadNamed reads the name in \csname name\endcsname, \csuse{name} and their kin, whose first token was just read.
func ReadNamed(token tex.Token, s *tex.Scanner) (grammar.Text, bool) {
	switch token.Name() {
	case "csname":
		return s.Until(`\endcsname`)
	case "csuse", "@nameuse", "UseName":
		return s.Group()
	}
	return nil, false
}

// plainName is ReadNamed for a name that is written out, without reading it. For any other it returns nothing.
func plainName(token tex.Token, ahead tex.Scanner) string {
	closer := `\endcsname`
	switch token.Name() {
	case "csname":
	case "csuse", "@nameuse", "UseName":
		ahead.Accept("{")
		closer = "}"
	default:
		return ""
	}
	name := ahead.Next()
	if name.Kind != tex.Chars || !ahead.Accept(closer) {
		return ""
	}
	return strings.Trim(name.String(), grammar.Blanks)
}
