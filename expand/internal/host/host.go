// Package host runs as much of TeX as the commands of a dialect depend on: groups,
// macros, conditions, environments and files. It knows nothing of what those commands
// mean. They are data (see Command), and see the document only through a Call.
//
// The host pulls tokens from a scanner, which keeps all that it has read on a tape.
// The tape goes to the output as it is written, except for the commands of the
// dialect and the macro calls that had to be expanded to reach them.
package host

import (
	"context"
	"slices"
	"strings"
	"sync"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// Options says how to read a document.
type Options struct {
	Files *files.Store
	// Follow says that the files which the document reads are rewritten too.
	// Otherwise they only give their definitions and settings.
	Follow bool
	// Assets adds references to pictures, bibliographies and listings.
	Assets bool
	// Job is what \jobname stands for, if that is known.
	Job string
	// InPlace are the macros and hooks whose stored text is rewritten where it stands: see Unseen.
	InPlace []string
	Edition Edition
	// Undefined are the unknown macros that count as undefined: see Blamed.
	Undefined []string
	// IsInstalled, if set, tells the files that come with TeX. Any other that is not found is then reported.
	IsInstalled func(name string) bool
	// Memory, unless nil, lets the dialect skip work that an earlier run has done. The output is then not fit for TeX.
	Memory *memory.Run
}

// A Host reads one document. This is its core; parts.go has the rest.
type Host struct {
	options Options
	context context.Context
	macros  *macro.Table
	dialect registry
	// watch has the commands that may matter in prose. The scanner skips the others.
	watch tex.Watch

	log    log
	budget budget
	// hasMain says that the reading of the main file has begun.
	hasMain bool
	// trials counts those that the reading is inside.
	trials int
	// hasSplitPicture says that one was refused whose \end may come in another argument.
	hasSplitPicture bool
	// wrappingEnds are the closing braces of an export's wrapping.
	wrappingEnds map[grammar.Span]bool
	// writtenDefinitions are by the place of the macro's name.
	writtenDefinitions map[grammar.Span]writtenDefinition

	history history
	state
	parts
}

// state is all of TeX that the core keeps, apart from the macros. A trial takes back its changes to this.
type state struct {
	// frame is what is being read now, and scope the groups and conditions around it.
	frame
	scope
	progress
	// expl3 says that \ExplSyntaxOn is in force.
	expl3 bool
	// notMath is a stretch of text that is known to lie outside any formula.
	notMath grammar.Span
}

// New returns a host that knows no dialect yet. It stops early once ctx is cancelled.
func New(ctx context.Context, options Options) *Host {
	h := &Host{macros: &macro.Table{}}
	h.Restart(ctx, options)
	return h
}

// Restart makes the host as new. Work that was kept from its earlier readings then reports to this one.
func (h *Host) Restart(ctx context.Context, options Options) {
	*h = Host{options: options, context: ctx, macros: h.macros}
	h.macros.Clear()
	h.macros.Report, h.macros.Builtin, h.macros.Expandable = h.Report, h.effectsOfCommand, h.expandInArgument
	h.macros.Job, h.macros.Guesses = options.Job, guessesFor(options)
	h.macros.NotesLooks = options.Memory != nil
	h.connect(h)
	h.arguments = map[grammar.Span]argument{}
	h.watchTeX()
	h.startHistory()
}

// VerbatimIn returns a function that tells whether an offset of a file lies in verbatim
// text. The file is read, with no dialect and no other file, only when that is first called.
func VerbatimIn(ctx context.Context, source *grammar.Source) func(offset int) bool {
	stretches := sync.OnceValue(func() []grammar.Span {
		h := New(ctx, Options{Files: files.NewStore(nil, nil)})
		h.Use(noDialect)
		h.verbatim.stretches = []grammar.Span{}
		h.Read(source)
		return h.verbatim.stretches
	})
	return func(offset int) bool {
		return slices.ContainsFunc(stretches(), func(s grammar.Span) bool { return s.Start <= offset && offset < s.End })
	}
}

// Exports reports whether the files of pictures are wanted.
func (h *Host) Exports() bool { return h.options.Assets }

// Settings returns the dialect's, as they are now.
func (h *Host) Settings() Settings { return h.settings }

// Macros returns the author's macros, as they are at each moment of the reading.
func (h *Host) Macros() *macro.Table { return h.macros }

// ReadBefore reads code that runs before the main file.
func (h *Host) ReadBefore(source *grammar.Source) *output.File {
	file := h.readFile(files.Found{Source: source}, textFile, "")
	h.keepGivenFlags()
	return file
}

// Read reads the main file, and returns what it became.
func (h *Host) Read(source *grammar.Source) *output.File {
	h.hasMain = true
	return h.readFile(files.Found{Source: source}, mainFile, "")
}

// Run carries out a function as if it were a command that stands alone in a file, and returns its output.
func (h *Host) Run(at *grammar.Source, command func(*Call)) *output.File {
	inner := h.frameFor(nil)
	inner.file = &openFile{source: at, kind: mainFile}
	inner.command = tex.Token{Kind: tex.Chars, Span: grammar.Whole(at)[0]}
	h.within(inner, func() { command(h.newCall("")) })
	return &output.File{Source: at, Parts: inner.out.parts}
}

// SettlePrelude chooses its place, after the reading. drawn says that the document has drawings.
func (h *Host) SettlePrelude(drawn bool) { h.prelude.settle(drawn) }

// IsWholeDocument reports whether all of a document has been read: it has a class, and no chapter was left to TeX.
func (h *Host) IsWholeDocument() bool {
	return h.hasClass && h.hasBegun && !h.includes.lacksFiles && !h.log.stopped
}

// run reads the current scanner to its end.
func (h *Host) run() {
	for !h.log.stopped && !h.done {
		if h.inPlainProse() {
			h.skipProse()
		}
		token := h.in.Next()
		switch token.Kind {
		case tex.EOF:
			h.keepTape()
			return
		case tex.Command:
			h.command, h.out.isBare = token, false
			h.checkBudget()
			if !h.log.stopped {
				h.dispatch(token)
			}
		case tex.Open:
			h.openBrace(token)
		case tex.Close:
			if !h.endWrapping(token) {
				h.closeBrace(token)
			}
		case tex.Tab:
			h.tab()
		case tex.Chars:
			h.characters(token)
		default:
		}
	}
}

// inPlainProse reports whether only the watched commands can matter in what comes next.
func (h *Host) inPlainProse() bool {
	return !h.inPicture() && !h.verbatim.hasShortVerbs() && len(h.arguments) == 0 && h.definitions.prefixes == prefixes{} &&
		!h.inMath() && len(h.out.assumed) == 0 && !h.edition.isPublished()
}

// skipProse reads on without making tokens, and opens the groups that it has entered.
func (h *Host) skipProse() {
	var room [16]int
	braces, prose := h.in.SkipProse(&h.watch, room[:0])
	for _, offset := range braces {
		h.openGroup(brace, prose.Slice(offset, offset+1))
	}
}

func (h *Host) characters(token tex.Token) {
	if h.inPicture() {
		h.runPhrase(token)
	} else if h.verbatim.hasShortVerbs() {
		h.verbatim.shortVerb(token)
	}
	if h.inMath() {
		h.leaveMath(token)
	}
}

// dispatch carries out the command just read.
func (h *Host) dispatch(token tex.Token) {
	name := token.Name()
	h.noteCommand(token)
	h.hooks.runHooks(name, onUse)
	if observe := h.dialect.Observers[name]; observe != nil {
		h.enterMath()
		h.lookAhead(observe, "")
	}
	h.macros.TakeReadings() // those of earlier commands that stayed in the output
	if h.edition.inPublishedText() && h.edition.pick(token) {
		return
	}
	defined := h.macros.Lookup(name)
	command, inDialect := h.dialect.commands[name]
	primitive, isBuiltin := builtins()[name]
	if isBuiltin && (defined == nil || primitive.fixed) {
		if primitive.effects&macro.Defines != 0 {
			h.enterMath()
		}
		if !primitive.isTraceable {
			h.spoilTrace()
		}
		primitive.run(h, token)
		if !primitive.prefix {
			h.definitions.prefixes = prefixes{}
		}
		return
	}
	global := h.definitions.prefixes.global
	h.definitions.prefixes = prefixes{}
	switch {
	case inDialect && h.applies(command, defined):
		h.runCommand(command, token)
	case defined != nil && defined.Sets != "":
		h.enterMath()
		h.definitions.setFlag(defined.Sets, defined.SetsTo, global)
	case defined != nil && defined.Flag != 0, strings.HasPrefix(name, "if") && h.macros.IsConditional(name, h.in):
		h.openConditional(token, token)
	case defined != nil:
		h.edition.refuseUncertain(defined, token.Span, false)
		h.useMacro(defined, token)
	case inDialect:
		h.strayCommand(command)
	default:
		h.foreignCommand(token)
	}
}
