package macro

import "slices"

// A Snapshot is a moment that the table can go back to, until it is released.
type Snapshot struct{ journal, undo, version int }

// Snapshot marks the present moment.
func (t *Table) Snapshot() Snapshot {
	t.snapshots++
	return Snapshot{journal: len(t.journal), undo: len(t.undo), version: t.version}
}

// Release gives up a snapshot.
func (t *Table) Release(Snapshot) {
	t.snapshots--
	if t.snapshots == 0 {
		t.journal = t.journal[:0]
	}
}

// Predates reports whether a macro was defined before the snapshot. An unknown one was.
func (s Snapshot) Predates(m *Macro) bool { return m == nil || m.version <= s.version }

// bind gives a name a meaning, or with nil none. It is the only place that changes t.macros.
func (t *Table) bind(name string, m *Macro) {
	if t.snapshots > 0 {
		t.journal = append(t.journal, binding{name, t.macros[name]})
	}
	t.macros[name] = m
	t.version++
}

// Revisit carries out run with the macros as they were at a snapshot, and then returns to the
// present. Neither the time since the snapshot nor run may end a group that was open at it.
func (t *Table) Revisit(past Snapshot, run func()) {
	journal := slices.Clone(t.journal[past.journal:])
	undo := slices.Clone(t.undo[past.undo:])
	present := make([]binding, len(journal))
	for i, b := range journal {
		present[i] = binding{b.name, t.macros[b.name]}
	}
	lasting := t.lasting
	t.rewind(past)
	run()
	t.rewind(past)
	t.lasting = lasting
	for _, b := range present {
		t.macros[b.name] = b.macro
	}
	t.journal = append(t.journal, journal...)
	t.undo = append(t.undo, undo...)
}

func (t *Table) rewind(past Snapshot) {
	for _, b := range slices.Backward(t.journal[past.journal:]) {
		t.macros[b.name] = b.macro
	}
	t.journal = t.journal[:past.journal]
	t.undo = t.undo[:past.undo]
	t.version++
}

// Suppose gives a flag a value, as if it had had it since before any snapshot.
func (t *Table) Suppose(flag string, value Truth) {
	t.Define(Macro{Name: flag, Flag: value}, true)
	t.macros[flag].version = 0
}
