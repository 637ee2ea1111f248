package expand

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// An interpreter pulls tokens from a scanner. All that it reads goes to the
// output as written, except what a command takes off the scanner's tape.
type interpreter struct {
	Options
	result   *Result
	macros   *macro.Table
	reader   *style.Reader
	settings *style.Settings

	in   *tex.Scanner
	file *openFile
	sink *sink
	// command is the one being carried out.
	command tex.Token
	// watch has the commands that may matter outside a board.
	watch tex.Watch

	scopes
	memory
	files
	records
	definitions

	reported map[reportKey]bool
	// muted drops warnings and counts errors, in a chapter that \includeonly leaves out.
	muted       bool
	mutedErrors int
	// work counts the bytes scanned and allowed bounds it; placed counts stones and marks.
	work, allowed, placed int
	stopped               bool
}

// A sink collects output: that of a file, or the author's code in a board or layout.
type sink struct {
	parts  []board.Part
	outer  *sink
	board  *openBoard
	layout *board.Layout
	path   pathState
}

// The limits on a document.
const (
	maxDiagnostics = 2000
	maxPlaced      = 5_000_000
	// Looking ahead for a closing brace rereads text. Bounding the total keeps the
	// time linear in the size of the input.
	rereadFactor, rereadBase = 20, 100 << 20
)

func newInterpreter(options Options) *interpreter {
	x := &interpreter{Options: options, result: &Result{}, reported: map[reportKey]bool{}, allowed: rereadBase}
	x.sources = map[string]*grammar.Source{}
	x.workshop.History = options.History
	x.macros = &macro.Table{Report: x.report, Builtin: x.effectsOfBuiltin, Expandable: x.expandInArgument}
	return x
}

func (x *interpreter) start(d dialect.Dialect) {
	x.reader, x.settings = style.NewReader(x.macros, d)
	x.reader.Pass = x.pass
	x.arguments, x.named = map[grammar.Span]argument{}, map[string]*diagram.Builder{}
	for _, names := range []iter.Seq[string]{maps.Keys(builtins()), maps.Keys(dialect.Commands), maps.Keys(overlayCommands), slices.Values(hooks), slices.Values(deciders)} {
		for name := range names {
			x.watch.Add(name)
		}
	}
	x.count = diagram.Count{Number: 1, Turn: board.Black}
}

func (x *interpreter) finish() {
	x.command = tex.Token{}
	x.settleViews()
	x.settlePrelude()
}

type reportKey struct {
	source  *grammar.Source
	start   int
	use     int
	message string
}

func (x *interpreter) report(d grammar.Diagnostic) {
	at := d.At.Written()
	key := reportKey{source: at.Source, start: at.Start, message: d.Message}
	for use := at.Use; use != nil; use = use.At.Use {
		key.use = use.At.Start
	}
	switch {
	case x.muted && d.Code != grammar.Limit:
		if d.Severity == grammar.Error {
			x.mutedErrors++
		}
		return
	case x.stopped || x.reported[key]:
		return
	case len(x.result.Diagnostics) == maxDiagnostics:
		d = grammar.Limit.At(d.At, fmt.Sprintf("there are more than %d problems; gobantex stops here", maxDiagnostics))
	}
	// An item passed to a macro is written at the use. The definition shows what became of it.
	if by := x.command.Written(); at.Use == nil && by.Use != nil && by.Use.Name != "" && by.Source != nil {
		d = d.WithNote(by, "read by "+x.command.String()+" in the definition of "+by.Use.Name)
	}
	x.reported[key] = true
	x.result.Diagnostics = append(x.result.Diagnostics, d)
	x.stopped = d.Code == grammar.Limit
}

func (x *interpreter) context() diagram.Context {
	return diagram.Context{Settings: x.settings, Under: x.under, At: x.command.Span, Workshop: &x.workshop}
}

// run reads the current scanner to its end.
func (x *interpreter) run() {
	var braces [16]int
	for !x.stopped {
		if x.sink.board == nil && x.shortVerbs == "" && len(x.arguments) == 0 && !x.global {
			open, prose := x.in.SkipProse(&x.watch, braces[:0])
			for _, offset := range open {
				x.openGroup(brace, prose.Slice(offset, offset+1), true)
			}
		}
		token := x.in.Next()
		switch token.Kind {
		case tex.EOF:
			x.write(x.in.Take())
			return
		case tex.Command:
			x.command = token
			if x.work > x.allowed {
				x.report(grammar.Limit.At(token.Span, "too much of this file is read again and again").
					WithFix("check for braces or brackets that are never closed"))
			}
			if !x.in.Nested() && !x.silent {
				x.macros.Settle()
			}
			x.dispatch(token)
		case tex.Open:
			x.openBrace(token)
		case tex.Close:
			x.closeBrace(token)
		case tex.Tab:
			x.endCell()
		case tex.Chars:
			if x.sink.board != nil {
				x.goCoordinate(token)
			} else if x.shortVerbs != "" {
				x.shortVerb(token)
			}
		default:
		}
	}
}

func (x *interpreter) dispatch(token tex.Token) {
	name := token.Name()
	b, isBuiltin := builtins()[name]
	m := x.macros.Lookup(name)
	global := x.global
	x.global = false
	switch {
	case isBuiltin && (b.effects&macro.Draws == 0 || x.sink.board != nil) && (m == nil || !b.yields):
		x.global = global
		b.run(x, token)
		x.global = x.global && b.prefix
	case m != nil && m.Sets != "":
		x.setFlag(m.Sets, m.SetsTo, global)
	case strings.HasPrefix(name, "if") && x.macros.IsConditional(name, x.in), m != nil && m.Flag != 0:
		x.openConditional(token, token)
	case m != nil && x.useMacro(m, token):
	case m == nil && x.oldCommand(token):
	case isBuiltin && m == nil:
		x.outsideGoban(token)
	default:
		x.foreignCommand(token)
	}
}

// write sends the author's text to the output.
func (x *interpreter) write(text grammar.Text) {
	if len(text) == 0 {
		return
	}
	if n := len(x.sink.parts); n > 0 {
		if last, ok := x.sink.parts[n-1].(board.Written); ok {
			for _, span := range text {
				last = board.Written(tex.Append(grammar.Text(last), span))
			}
			x.sink.parts[n-1] = last
			return
		}
	}
	x.emit(board.Written(slices.Clone(text))) // later text is joined to it in place
}

func (x *interpreter) emit(parts ...board.Part) { x.sink.parts = append(x.sink.parts, parts...) }

// replace starts a command that the output will not keep. token must be the last one read.
func (x *interpreter) replace(token tex.Token) {
	x.write(x.in.TakeBefore(token))
	x.lastSetting = grammar.Span{}
}

// drop ends it.
func (x *interpreter) drop() { x.in.Take() }

// flush writes all that was read.
func (x *interpreter) flush() { x.write(x.in.Take()) }

// optional reads [options], or nothing.
func (x *interpreter) optional() grammar.Text {
	text, ok := x.in.Optional()
	if !ok && x.in.Peek() == '[' {
		x.in.SkipBlanks()
		x.report(grammar.Syntax.At(x.in.Advance(1), "this [ is never closed"))
	}
	return text
}

// optionalInProse is optional for a command with no other argument, after which TeX skips blanks.
func (x *interpreter) optionalInProse() grammar.Text {
	if x.in.Peek() != '[' {
		x.in.SkipBlanks()
	}
	return x.optional()
}

// required reads the arguments that the current command needs; usage shows them.
func (x *interpreter) required(usage string, arguments ...*grammar.Text) bool {
	for _, argument := range arguments {
		var ok bool
		if next := x.in.Peek(); next == '{' {
			*argument, ok = x.in.Group()
		} else if ahead := *x.in; next == '\\' {
			token, _ := ahead.Command()
			if x.macros.Lookup(token.Name()) != nil {
				*argument, ok = x.in.Argument()
			}
		}
		if ok {
			continue
		}
		if ahead := *x.in; ahead.Accept("{") {
			at := ahead.Here()
			x.report(grammar.Syntax.At(at.Slice(-1, 0), "this { of "+x.command.String()+" is never closed"))
		} else {
			x.report(grammar.Syntax.At(x.command.Span, x.command.String()+" lacks an argument").WithFix("write " + x.command.String() + usage))
		}
		return false
	}
	return true
}

// groupArgument reads {text} and expands it, quietly. It is for commands that are not ours.
func (x *interpreter) groupArgument(s *tex.Scanner) (string, bool) {
	text, ok := s.Group()
	expanded, known := x.macros.TryExpand(text)
	return strings.Trim(expanded.String(), grammar.Blanks), ok && known
}

// change applies a patch to the settings, for the rest of the group.
func (x *interpreter) change(patch style.Patch[style.Settings]) {
	changed := *x.settings
	patch.Apply(&changed)
	x.settings = &changed
}
