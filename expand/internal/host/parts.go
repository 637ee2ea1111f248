package host

import (
	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file joins the host's core to its parts. The core is the tape, groups, conditions and dispatch.
// A part follows one family of LaTeX's commands. It has its own state and its own table of commands,
// and sees the core only through an interface that is made of the roles below.

// parts are those of one host.
type parts struct {
	definitions definitions
	counters    counters
	hooks       hooks
	verbatim    verbatim
	includes    includes
	packages    packages
	assets      assets
	// These keep nothing that a trial would have to take back.
	edition  edition
	repeats  repeats
	overlays overlays
	prelude  prelude
}

func (p *parts) connect(h *Host) {
	macros, options, dialect := h.macros, &h.options, &h.dialect
	p.definitions = definitions{core: h, macros: macros, verbatim: &p.verbatim}
	p.counters = counters{core: h, macros: macros}
	p.hooks = hooks{
		core: h, macros: macros, options: options, edition: &p.edition,
		stored: map[hookName][]hook{}, unseen: map[string]bool{},
	}
	p.verbatim = verbatim{core: h, macros: macros, options: options, edition: &p.edition, includes: &p.includes}
	p.includes = includes{
		core: h, macros: macros, options: options, dialect: dialect, edition: &p.edition, prelude: &p.prelude,
	}
	p.packages = packages{
		core: h, macros: macros, options: options, dialect: dialect, includes: &p.includes, prelude: &p.prelude,
	}
	p.assets = assets{core: h, macros: macros, options: options, includes: &p.includes}
	p.edition = edition{
		core: h, macros: macros, options: options, includes: &p.includes, packages: &p.packages, verbatim: &p.verbatim,
	}
	p.repeats = repeats{core: h, macros: macros, counters: &p.counters, edition: &p.edition}
	p.overlays = overlays{core: h, macros: macros}
	p.prelude = prelude{core: h, dialect: dialect}
}

// A snapshot puts a part back as it was. It may be called any number of times.
type snapshot func()

// snapshotOf returns one for a part's state. No slice or map in that may be changed in place.
func snapshotOf[S any](state *S) snapshot {
	saved := *state
	return func() { *state = saved }
}

// snapshots returns one of each part that a trial may change.
func (p *parts) snapshots() []snapshot {
	return []snapshot{
		p.definitions.snapshot(), p.counters.snapshot(), p.hooks.snapshot(), p.verbatim.snapshot(),
		p.includes.snapshot(), p.packages.snapshot(), p.assets.snapshot(),
	}
}

// A reader reads the arguments of the current command.
type reader interface {
	input() *tex.Scanner
	here() grammar.Span
	readName(*tex.Scanner) (string, bool)
	Report(grammar.Diagnostic)
	spend(units int) bool
}

// A tape decides what of the text that was read goes to the output.
type tape interface {
	emit(...output.Part)
	write(grammar.Text)
	keepTape()
	keepTapeBefore(tex.Token)
	dropTape() grammar.Text
}

// A place tells where the current command stands.
type place interface {
	condition() *macro.Condition
	currentFile() *openFile
	inSink() bool
	inPicture() bool
	isSilent() bool
	isSureToRun() bool
	isPastPreamble() bool
	onTrial() bool
}

// A definer gives macros their meanings.
type definer interface {
	define(m macro.Macro, global bool)
	readDefinedName(inBraces bool) (macro.Macro, bool)
}

// A caller follows the arguments of a command that TeX will run.
type caller interface {
	expectArguments(token tex.Token, count int, call foreignCall)
	textOfArguments() grammar.Text
}

// A fileReader reads other files, where the reading may do so.
type fileReader interface {
	readFile(found files.Found, kind fileKind, importPath string) *output.File
	refuseOnTrial() bool
	isProbing() bool
	isProbingOwnMacro() bool
	probed(reads bool) bool
}
