package host

import (
	"strings"
	"unicode"

	"gobantex/expand/internal/files"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A Call is one use of a command of the dialect, and all that the command can do:
// read its arguments, emit, report, and ask what holds where it stands.
type Call struct {
	// At is the command's name, or all of "\begin{name}".
	At grammar.Span

	host  *Host
	usage string
	// environment is the name of the one that is beginning, if any.
	environment string
	// isImplied says that LaTeX will not see it begin.
	isImplied bool
	// start is set at the beginning of a picture that has versions. rereading takes the
	// result, if this is not its first reading.
	start     *pictureStart
	rereading *reading
	// replacement is read next, in place of the command.
	replacement grammar.Text
	// isBroken says that a mistake in its options has been reported, which may have cost it its arguments.
	isBroken bool
	// options and arguments are those that were read.
	options   grammar.Text
	arguments []grammar.Text
}

func (h *Host) newCall(usage string) *Call { return &Call{At: h.command.Span, host: h, usage: usage} }

// Name is the command's name, without its backslash.
func (c *Call) Name() string {
	if c.host.command.Kind != tex.Command { // see Host.Run
		return ""
	}
	return c.host.command.Name()
}

// Reading arguments.

// Star reads a *, and reports whether there was one.
func (c *Call) Star() bool { return c.host.in.Accept("*") }

// Optional reads [options]. It returns nil if there are none.
func (c *Call) Optional() grammar.Text {
	options, isSound := c.host.readOptions(c.host.in)
	c.options, c.isBroken = options, !isSound
	return options
}

// LastOptional is Optional for a command with no further argument. Without options,
// TeX skips the blanks after the command's name.
func (c *Call) LastOptional() grammar.Text {
	if c.host.in.Peek() != '[' {
		c.host.in.SkipBlanks()
	}
	return c.Optional()
}

// SkipBlanks passes those after the name of a command without arguments, as TeX does.
func (c *Call) SkipBlanks() { c.host.in.SkipBlanks() }

// Required reads one argument into each of some texts. If one is missing it says so, and returns false.
func (c *Call) Required(arguments ...*grammar.Text) bool {
	for _, argument := range arguments {
		var ok bool
		*argument, ok = c.argument()
		if !ok {
			c.reportMissingArgument()
			return false
		}
		c.arguments = append(c.arguments, *argument)
	}
	return true
}

// Written returns what Optional and Required have read.
func (c *Call) Written() (options grammar.Text, arguments []grammar.Text) {
	return c.options, c.arguments
}

// Extent returns the command with all that it has read. It returns false unless that stands in a file, in one piece.
func (c *Call) Extent() (grammar.Span, bool) {
	extent, end := c.At, c.host.in.Here()
	if end.Source == extent.Source && end.Use == nil && end.Start >= extent.End {
		extent.End = end.Start
		return extent, extent.Use == nil
	}
	return extent, false
}

// argument reads {text}, or a macro of the author's without braces.
func (c *Call) argument() (grammar.Text, bool) {
	in := c.host.in
	if in.Peek() != '\\' {
		return in.Group()
	}
	ahead := *in
	token, _ := ahead.Command()
	if c.host.macros.Lookup(token.Name()) == nil {
		return nil, false
	}
	return in.Argument()
}

func (c *Call) reportMissingArgument() {
	name := c.At.String()
	if !c.isBroken && !c.host.refuseOpenBrace(c.host.in, name) {
		c.Report(grammar.Syntax.At(c.At, name+" lacks an argument").WithFix("write " + name + c.usage))
	}
}

// Group reads {text}, without complaint if there is none.
func (c *Call) Group() (grammar.Text, bool) { return c.host.in.Group() }

// Argument reads a group or a single token, if there is one.
func (c *Call) Argument() (grammar.Text, bool) { return c.host.in.Argument() }

// Expanded returns a text with the author's macros expanded, as far as they are known.
func (c *Call) Expanded(text grammar.Text) grammar.Text {
	if expanded, ok := c.host.macros.TryExpand(text); ok {
		return expanded
	}
	return text
}

// SkipOptional passes [options], without complaint if they are not closed.
func (c *Call) SkipOptional() { c.host.in.Optional() }

// Until reads up to and including a delimiter, and returns what precedes it.
func (c *Call) Until(delimiter string) (grammar.Text, bool) { return c.host.in.Until(delimiter) }

// GroupsAhead counts the braced arguments that follow, up to most, without reading them.
func (c *Call) GroupsAhead(most int) int {
	braces, _ := c.host.argumentsAhead(*c.host.in, most)
	return len(braces)
}

// Verbatim reads the content of the environment that is beginning, and its \end.
func (c *Call) Verbatim() grammar.Span {
	end := `\end{` + c.environment + `}`
	inMacro := c.InMacro()
	content, closed := c.host.in.SkipPast(end)
	if !closed || inMacro {
		c.Report(grammar.Syntax.At(c.At, "this "+c.environment+" has no "+end+" in its file, or stands in a macro"))
	}
	return content
}

// Emitting and reporting.

// Emit adds parts to the output, in the command's place.
func (c *Call) Emit(parts ...output.Part) { c.host.emit(parts...) }

// Print emits TeX source.
func (c *Call) Print(text string) { c.Emit(output.TeX(text)) }

// Become has text read in the command's place.
func (c *Call) Become(text string) { c.replacement = grammar.Generated(text, c.At) }

// BecomeMacro is Become for a body with #1 and so on, for which it reads arguments.
func (c *Call) BecomeMacro(parameters int, body string) {
	m := &macro.Macro{Name: c.Name(), At: c.At, Params: make([]macro.Param, parameters)}
	m.Body = grammar.Generated(body, c.At)
	m.Storage.Kind = macro.Hidden
	c.replacement, _ = c.host.macros.Call(m, c.host.command, c.host.in) // it reports its failure
}

// Rewrite reads a value as running text, in a group with some settings, and returns its output.
func (c *Call) Rewrite(text grammar.Text, settings Settings) []output.Part {
	h := c.host
	h.assumeReadings()
	inner := h.frameFor(text)
	h.within(inner, func() {
		outer := len(h.groups)
		h.nest(c.At)
		h.openGroup("value", c.At)
		h.settings, h.pedigree = settings, memory.Unique()
		h.runToEnd()
		h.closeGroups(outer)
	})
	return inner.out.parts
}

// Step says that the command's output steps a counter of LaTeX's.
func (c *Call) Step(counter string) { c.host.counters.step(counter) }

// Report adds a diagnostic.
func (c *Call) Report(d grammar.Diagnostic) { c.host.Report(d) }

// Spend uses up some of the dialect's Fuel, and reports whether the reading goes on.
func (c *Call) Spend(units int) bool { return c.host.spend(units) }

// What holds where the command stands.

// Settings returns those in force.
func (c *Call) Settings() Settings { return c.host.settings }

// Set replaces the settings for the rest of the group.
func (c *Call) Set(s Settings) {
	h := c.host
	h.settings, h.pedigree = s, h.pedigree.And(h.stampOfCommand())
}

// Condition is the innermost one around the command that only TeX can decide, or nil.
func (c *Call) Condition() *macro.Condition { return c.host.under }

// Sink is the innermost open one, or nil in running text.
func (c *Call) Sink() Sink { return c.host.out.sink }

// Hooks tells of the environment that is beginning: whether LaTeX would run its hooks, as it does
// for \begin{name} but not for \name, and whether we know of any.
func (c *Call) Hooks() (run, known bool) {
	run = !c.isImplied && c.Name() != c.environment
	return run, run && c.host.hooks.hasHooks(c.environment)
}

// GivesText reports whether the command only gives a text. It may then stand where TeX
// allows no assignment, as in a number.
func (c *Call) GivesText() bool {
	command := c.host.dialect.commands[c.Name()]
	return command != nil && command.Text != nil
}

// InMacro reports whether the reading is inside a macro or a loop.
func (c *Call) InMacro() bool { return c.host.in.Nested() }

// InBraces reports whether the innermost group is a pair of braces.
func (c *Call) InBraces() bool { return len(c.host.groups) > 0 && c.host.top().name == brace }

// AtTopLevel reports whether the command is known to stand in no group or environment of its document.
func (c *Call) AtTopLevel() bool {
	h := c.host
	return h.hasClass && len(h.groups) == 0 && !h.stored
}

// File is the name of the one being read.
func (c *Call) File() string { return c.host.file.source.Name }

// Excluded reports whether TeX will skip this chapter, because of \includeonly.
func (c *Call) Excluded() bool { return c.host.log.muted }

// InputEncoding is the option of inputenc, if the document loads that.
func (c *Call) InputEncoding() string { return c.host.packages.inputEncoding }

// MaySet reports whether the document may have taught pdflatex a character that plain LaTeX lacks.
func (c *Call) MaySet(r rune) bool {
	const onlyInT1 = "«»ÐÞðþĄąĐđĘęĮįŊŋŲųǪǫ˛‚„‹›"
	p := &c.host.packages
	if strings.ContainsRune(onlyInT1, r) { // many font packages and classes switch to that encoding
		return true
	}
	return p.hasSymbols || p.hasAlphabets && unicode.IsLetter(r)
}

// LoopVariables returns definitions of those in scope, for code that leaves its loop's group.
func (c *Call) LoopVariables() []output.Part {
	var parts []output.Part
	for _, m := range c.host.macros.LoopVariables() {
		parts = append(parts, output.TeX(m.AsDefinition()))
	}
	return parts
}

// Files.

// Find reads the first of some names that exists where TeX would look, or beside the current file.
func (c *Call) Find(names ...string) (files.Found, bool) { return c.findIngredient(names, false) }

// FindRecord is Find for a game record.
func (c *Call) FindRecord(names ...string) (files.Found, bool) { return c.findIngredient(names, true) }

func (c *Call) findIngredient(names []string, isRecord bool) (files.Found, bool) {
	store := c.host.options.Files
	found, exists := store.Find(names, append(c.host.includes.searchPath(), c.host.file.folder))
	if exists {
		store.NoteIngredient(found, isRecord)
	}
	return found, exists
}

// List returns the wanted files of a folder or a pattern, by names that Find takes.
func (c *Call) List(pattern string, wanted func(name string) bool) []string {
	return c.host.options.Files.List(pattern, append(c.host.includes.searchPath(), c.host.file.folder), wanted)
}

// FindPicture looks for one as \includegraphics does.
func (c *Call) FindPicture(name string) (files.Found, bool) {
	var names []string
	for _, extension := range pictureExtensions {
		names = append(names, name+extension)
	}
	return c.host.options.Files.Find(names, c.host.assets.picturePath())
}

// ExportPictures finds the files that some TeX source names, and returns the source
// with their names in the exported tree.
func (c *Call) ExportPictures(source string) string { return c.host.assets.exportPictures(source) }
