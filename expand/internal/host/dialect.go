package host

import (
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
)

// A Dialect is a LaTeX package that the host carries out in TeX's place.
type Dialect struct {
	// Package is its name. Load gets the options of its \usepackage, and is told
	// whether other packages share them.
	Package string
	Load    func(c *Call, options grammar.Text, shared bool)

	Commands     []Command
	Environments []Environment
	// Phrase is plain text that acts as a command inside a picture. It may have no Name.
	Phrase Command
	// Observers are told of commands that stay TeX's, by name. They may read the arguments and change the settings.
	Observers map[string]func(*Call)
	// Foreign, if set, is told of each command in a picture that neither it nor the author has defined.
	Foreign func(*Call)

	// Counters are LaTeX's that the host is to follow, beside those of the class.
	Counters []string

	// Settings are those that a document starts with.
	Settings Settings
	// IsLanguage tells the languages among the options of a class.
	IsLanguage func(name string) bool
	// WithMetadata, if set, returns the settings after \DocumentMetadata.
	WithMetadata func(Settings) Settings
	// FileWritten, if set, is told of each filecontents environment.
	FileWritten func(name string, content grammar.Span)
	// Expanded, if set, is told of each call of a macro, and each loop, that leaves the output.
	Expanded func(call, replacement grammar.Text)
	// Suspend makes the dialect's memory temporary, for a trial. The function that it returns
	// brings back the earlier memory, and reports what the trial has left unfinished.
	Suspend func() (resume func(report func(grammar.Diagnostic)))
	// Fuel bounds the sum of all Call.Spend, and OutOfFuel is the message past it.
	Fuel      int
	OutOfFuel string
}

// Settings are a dialect's own value, which the host restores at the end of each
// group. It must never change in place.
type Settings interface {
	// WithLanguage and WithCJKFont return copies, for when babel or a font package is met.
	WithLanguage(name string) Settings
	WithCJKFont() Settings
}

// A Command is one of a dialect. The host takes it out of the output, together with
// all that Run reads.
type Command struct {
	Name string
	// Effects is macro.Draws for a command that exists only inside a picture, and
	// macro.Rewrites for one that exists anywhere.
	Effects macro.Effects
	// Usage shows the arguments, for the message about a missing one.
	Usage string
	// Run carries it out. A command that only prints a text has Text, and then works inside
	// the arguments of other commands too. If it has both, Run is for running text.
	Run  func(*Call)
	Text func(*Call) string

	// Lasts is how long its effect holds.
	Lasts Lifetime
	// AddsToSink says that it adds to the open sink, as every command with Draws does.
	AddsToSink bool
	// Topics are those of the settings that TeX checks at it.
	Topics []string
	// Yields says that a definition by the author replaces it.
	Yields bool
	// Added says that the package itself lacks it. It yields, and to the author its name is free.
	Added bool
	// IsForeign, if set, tells a use that means another package's command of that name.
	IsForeign func(*Call) bool
	// Stray, if set, is told of a use outside any picture, which stays in the output.
	Stray func(*Call)
	// IsTraceable says that it spoils a Trace itself where it must. Any other does so always, unless it draws or is a setting.
	IsTraceable bool
	// Role is what it means to the rest of the document, for an export.
	Role output.Role
}

// A Lifetime is how long a command's effect holds.
type Lifetime uint8

// The lifetimes.
const (
	Moment     Lifetime = iota // only where it stands
	ToGroupEnd                 // as a setting does
	ForGood                    // as a global definition does
)

// An Environment is one of a dialect.
type Environment struct {
	Name, Usage string
	// Begin reads the arguments. It then calls Call.Open or Call.Collect, or if Verbatim is set Call.Verbatim.
	Begin    func(*Call)
	Verbatim bool
	// IsPicture says that its sink is a Picture.
	IsPicture bool
	// Yields and Added are as for a Command.
	Yields, Added bool
}

// noDialect has no commands, for a reading of TeX alone.
var noDialect = Dialect{
	Settings:   noSettings{},
	IsLanguage: func(string) bool { return false },
	Suspend:    func() func(func(grammar.Diagnostic)) { return func(func(grammar.Diagnostic)) {} },
	Load:       func(*Call, grammar.Text, bool) {},
	Fuel:       1_000_000,
}

type noSettings struct{}

func (s noSettings) WithLanguage(string) Settings { return s }
func (s noSettings) WithCJKFont() Settings        { return s }

// A registry is a dialect, by name.
type registry struct {
	Dialect
	commands     map[string]*Command
	environments map[string]*Environment
}

// Use gives the host its dialect.
func (h *Host) Use(d Dialect) {
	h.dialect = registry{Dialect: d, commands: map[string]*Command{}, environments: map[string]*Environment{}}
	h.settings = d.Settings
	h.macros.Phrase = d.Phrase.Name
	for i := range d.Commands {
		h.addCommand(&d.Commands[i])
	}
	for i := range d.Environments {
		h.addEnvironment(&d.Environments[i])
	}
	for name := range d.Observers {
		h.watch.Add(name)
	}
}

func (h *Host) addCommand(c *Command) {
	if c.Text == nil {
		c.Effects |= macro.Depicts
	}
	h.dialect.commands[c.Name] = c
	h.watch.Add(c.Name)
}

// addEnvironment also adds the commands \name and \endname, as LaTeX has them.
func (h *Host) addEnvironment(e *Environment) {
	h.dialect.environments[e.Name] = e
	if e.Verbatim {
		return
	}
	begin := func(c *Call) { h.beginOwn(e, c) }
	end := func(*Call) { h.endOwn(e.Name) }
	h.addCommand(&Command{Name: e.Name, Effects: macro.Rewrites, Yields: e.Yields, Added: e.Added, Run: begin})
	h.addCommand(&Command{Name: "end" + e.Name, Effects: macro.Rewrites, Yields: e.Yields, Added: e.Added, Run: end, IsTraceable: true})
}

// effectsOfCommand tells the macro table what a name does that the author has not defined.
func (h *Host) effectsOfCommand(name string) macro.Effects {
	if c, ok := h.dialect.commands[name]; ok && (!c.Added || h.macros.Lookup(name) == nil) {
		return c.Effects
	}
	var effects macro.Effects
	if h.hooks.hasHooks(name) || h.dialect.Observers[name] != nil {
		effects = macro.Defines
	}
	if h.edition.selects(name) {
		effects |= macro.Selects
	}
	if b, ok := builtins()[name]; ok {
		return effects | b.effects
	}
	switch {
	case name == h.dialect.Phrase.Name:
		return h.dialect.Phrase.Effects
	case h.ownEnvironment(name) != nil:
		return macro.Rewrites
	case strings.HasPrefix(name, "IfNoValue") || strings.HasPrefix(name, "IfValue"):
		return macro.Chooses
	}
	return effects
}

// isTaken reports whether the dialect's package would have defined a name.
func (h *Host) isTaken(name string) bool {
	c := h.dialect.commands[name]
	return (c == nil || !c.Added) && h.effectsOfCommand(name)&macro.Rewrites != 0
}
