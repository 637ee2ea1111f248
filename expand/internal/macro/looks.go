package macro

import (
	"slices"

	"gobantex/expand/internal/memory"
	"gobantex/grammar"
)

// This file notes what a piece of work has asked the table, so that a later run can ask the same.

// A Look is one question about a name, with its answer.
type Look struct {
	name string
	// macro is the meaning that was found, or nil. With asksEffects, effects is the answer instead.
	macro       *Macro
	asksEffects bool
	effects     Effects
}

// A LookMark is a moment from which on the looks can be told.
type LookMark struct{ looks, version, undo, lasting, plainIfs int }

// Clear makes the table as new, but keeps the room for its looks.
func (t *Table) Clear() {
	clear(t.looks)
	*t = Table{looks: t.looks[:0]}
}

// MarkLooks returns the present moment.
func (t *Table) MarkLooks() LookMark {
	return LookMark{len(t.looks), t.version, len(t.undo), t.lasting, len(t.plainIfs)}
}

func (t *Table) noteLook(l Look) {
	if t.NotesLooks {
		t.looks = append(t.looks, l)
	}
}

// LooksSince returns the first look at each name. It leaves out the variables of loops that began after the mark.
func (t *Table) LooksSince(mark LookMark) []Look {
	var looks []Look
	for _, l := range t.looks[mark.looks:] {
		isOwn := l.macro != nil && l.macro.version > mark.version
		isAlike := func(other Look) bool { return other.name == l.name && other.asksEffects == l.asksEffects }
		if !isOwn && !slices.ContainsFunc(looks, isAlike) {
			looks = append(looks, l)
		}
	}
	return looks
}

// HasChangedSince reports whether some work has left a mark on the table, which would be missed if it were skipped.
// The use of a macro that text was appended to counts too, since the host waits for that.
func (t *Table) HasChangedSince(mark LookMark) bool {
	isAppended := func(l Look) bool { return l.macro != nil && l.macro.Tentative && !l.macro.isCounter }
	isAsBefore := len(t.undo) == mark.undo && t.lasting == mark.lasting && len(t.plainIfs) == mark.plainIfs
	return !isAsBefore || slices.ContainsFunc(t.looks[mark.looks:], isAppended)
}

// PlainIfs counts the commands named \if... that have turned out to be no conditionals.
func (t *Table) PlainIfs() int { return len(t.plainIfs) }

// GivesSame reports whether the looks of an earlier run would have the same answers now.
func (t *Table) GivesSame(looks []Look, run *memory.Run) bool {
	for _, l := range looks {
		now := t.macros[l.name]
		switch {
		case l.asksEffects:
			if t.effectsOfName(l.name) != l.effects {
				return false
			}
		case now == nil || l.macro == nil:
			if now != l.macro {
				return false
			}
		case !now.isLike(l.macro) || !run.IsSame(now.source(), l.macro.source()):
			return false
		}
	}
	return true
}

// StampSince returns that of all answers since a mark.
func (t *Table) StampSince(mark LookMark, run *memory.Run) memory.Stamp {
	var stamp memory.Stamp
	for _, l := range t.looks[mark.looks:] {
		stamp = stamp.And(memory.Of(l.name)).And(memory.Of(l.effects))
		if l.macro != nil {
			stamp = stamp.And(l.macro.digest()).And(run.StampOf(l.macro.source()))
		}
	}
	return stamp
}

// source is all text of the definition that a diagnostic may point at.
func (m *Macro) source() grammar.Text {
	text := append(grammar.Text{m.At}, m.Body...)
	for _, p := range m.Params {
		text = append(text, p.Default...)
	}
	return text
}

// isLike reports whether two definitions mean the same.
func (m *Macro) isLike(other *Macro) bool { return m == other || m.digest().Matches(other.digest()) }

// digest is the stamp of the macro's meaning.
func (m *Macro) digest() memory.Stamp {
	if m.stamp != (memory.Stamp{}) {
		return m.stamp
	}
	words := [...]string{m.Name, m.Opaque, m.CopyOf, m.Sets}
	switches := [...]bool{m.Loop, m.Under != nil, m.isCounter, m.Tentative, m.Long, m.Protected}
	numbers := [...]int{int(m.Flag), int(m.SetsTo), m.Count}
	m.stamp = memory.Of(words).And(memory.Of(switches)).And(memory.Of(numbers)).And(memory.Of(m.Storage)).And(memory.OfText(m.Body))
	for _, p := range m.Params {
		form := memory.Of(p.Kind).And(memory.Of([...]string{p.Opener, p.Closer})).And(memory.Of(p.Default == nil))
		m.stamp = m.stamp.And(form).And(memory.OfText(p.Default))
	}
	return m.stamp
}
