package macro

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file lets a text that is read later see the author's macros as they were where it stood.

// MeaningsIn returns the macros that some texts use, directly or through one another.
func (t *Table) MeaningsIn(texts ...grammar.Text) []*Macro {
	var meanings []*Macro
	for len(texts) > 0 {
		s := tex.NewScanner(texts[0])
		texts = texts[1:]
		for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
			if token.Kind != tex.Command {
				continue
			}
			m := t.Lookup(token.Name())
			if m != nil && !m.isCounter && !slices.Contains(meanings, m) {
				meanings, texts = append(meanings, m), append(texts, m.Body)
			}
		}
	}
	return meanings
}

// Restoring returns TeX that brings back those of some meanings that have changed. lost is one that it cannot bring back, or nil.
func (t *Table) Restoring(meanings []*Macro) (definitions string, lost *Macro) {
	for _, m := range meanings {
		now := t.Lookup(m.Name)
		switch {
		case now != nil && now.isLike(m):
		case m.Flag == True && now != nil:
			definitions += `\` + strings.TrimPrefix(m.Name, "if") + "true "
		case m.Flag == False && now != nil:
			definitions += `\` + strings.TrimPrefix(m.Name, "if") + "false "
		case m.isPlain():
			definitions += m.AsDefinition()
		default:
			lost = m
		}
	}
	return definitions, lost
}

// isPlain reports whether \def can make the macro from its body and the number of its parameters.
func (m *Macro) isPlain() bool {
	isSpecial := func(p Param) bool { return p.Kind != 0 || p.Closer != "" }
	return m.Opaque == "" && m.CopyOf == "" && m.Flag == 0 && !slices.ContainsFunc(m.Params, isSpecial)
}

// AsDefinition returns the \def that makes a plain macro, such as a loop's variable.
func (m *Macro) AsDefinition() string {
	head := `\def\` + m.Name
	if strings.Contains(m.Name, "@") {
		head = `\expandafter\def\csname ` + m.Name + `\endcsname`
	}
	for i := range m.Params {
		head += "#" + strconv.Itoa(i+1)
	}
	return head + "{" + tex.Flatten(m.Body) + "}"
}
