package host

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/macro"
	"gobantex/grammar/tex"
)

// A builtin is a command of TeX, LaTeX or a common package that the host follows.
// It stays in the output, since TeX must carry it out too.
type builtin struct {
	run     func(*Host, tex.Token)
	effects macro.Effects
	// fixed says that it keeps its meaning whatever the author defines.
	fixed bool
	// prefix says that a \global before it holds for the next command.
	prefix bool
	// isTraceable says that it changes nothing but groups, conditions and macros, which a Trace can see.
	isTraceable bool
}

// builtins is set in init, since the commands refer back to the table.
var builtins func() builtinTable

func init() { builtins = sync.OnceValue(declareBuiltins) }

type builtinTable map[string]builtin

// An entry is some commands in the table of a part. Blanks part their names.
type entry[P any] struct {
	effects macro.Effects
	run     func(P, tex.Token)
	names   string
}

// declare adds the table of a part. of finds that part in a host.
func declare[P any](t builtinTable, entries []entry[P], of func(*Host) P) {
	for _, e := range entries {
		run := func(h *Host, token tex.Token) { e.run(of(h), token) }
		for name := range strings.FieldsSeq(e.names) {
			t[name] = builtin{run: run, effects: e.effects}
		}
	}
}

// namesIn returns the keys of a table of commands, for an entry.
func namesIn[V any](table map[string]V) string {
	return strings.Join(slices.Collect(maps.Keys(table)), " ")
}

func declareBuiltins() builtinTable {
	t := builtinTable{}
	declare(t, coreCommands(), func(h *Host) *Host { return h })
	declare(t, definingCommands(), func(h *Host) *definitions { return &h.definitions })
	t.change(namesIn(t), func(b *builtin) { b.isTraceable = true })
	t.change("makeatletter makeatother ExplSyntaxOn ExplSyntaxOff endinput", func(b *builtin) { b.isTraceable = false })
	declare(t, counterCommands(), func(h *Host) *counters { return &h.counters })
	declare(t, hookCommands(), func(h *Host) *hooks { return &h.hooks })
	declare(t, verbatimCommands(), func(h *Host) *verbatim { return &h.verbatim })
	declare(t, includeCommands(), func(h *Host) *includes { return &h.includes })
	declare(t, packageCommands(), func(h *Host) *packages { return &h.packages })
	declare(t, assetCommands(), func(h *Host) *assets { return &h.assets })
	declare(t, editionCommands(), func(h *Host) *edition { return &h.edition })
	declare(t, repeatCommands(), func(h *Host) *repeats { return &h.repeats })
	t.change(prefixCommands, func(b *builtin) { b.prefix = true })
	t.change(`begin end input include usepackage foreach \`, func(b *builtin) { b.fixed = true })
	return t
}

func (t builtinTable) change(names string, change func(*builtin)) {
	for name := range strings.FieldsSeq(names) {
		b := t[name]
		change(&b)
		t[name] = b
	}
}

// coreCommands are those of groups, conditions, loops and the reading itself.
func coreCommands() []entry[*Host] {
	return []entry[*Host]{
		{0, (*Host).begin, "begin"},
		{0, (*Host).end, "end"},
		{0, (*Host).primitiveGroup, "begingroup endgroup bgroup egroup [ ] ( )"},
		{0, (*Host).endRow, `\ tabularnewline`},
		{0, (*Host).tabStop, "= > < kill"},
		{0, (*Host).unless, "unless"},
		{0, (*Host).nextBranch, "else or fi repeat"},
		{0, (*Host).foreach, "foreach"},
		{0, (*Host).forList, "forcsvlist docsvlist"},
		{macro.Defines, (*Host).csname, "csname csuse @nameuse UseName"},
		{0, (*Host).switchAtLetter, "makeatletter makeatother"},
		{0, (*Host).switchExpl3, "ExplSyntaxOn ExplSyntaxOff"},
		{0, (*Host).endInput, "endinput"},
		{0, (*Host).beginWrapping, wrappingCommands},
	}
}

// watchFor makes the scanner stop at a command.
func (h *Host) watchFor(name string) { h.watch.Add(name) }

// watchTeX makes the scanner stop at each command of TeX's that the host looks at.
func (h *Host) watchTeX() {
	for name := range builtins() {
		h.watch.Add(name)
	}
	for name := range overlayCommands {
		h.watch.Add(name)
	}
	for _, name := range ungroupedCommands {
		h.watch.Add(name)
	}
	for _, name := range decidingCommands {
		h.watch.Add(name)
	}
}
