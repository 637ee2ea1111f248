package expand

import (
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/option"
	"gobantex/grammar/tex"
)

// plainEnvironment stands in for an environment of the author's whose code we have
// expanded. LaTeX's \empty makes it a group that does nothing.
const plainEnvironment = "empty"

func (x *interpreter) peekEnvironment() (string, bool) {
	ahead := *x.in
	return x.groupArgument(&ahead)
}

// takeEnvironment starts a \begin or \end that the output will not keep, and
// widens the current command to its name.
func (x *interpreter) takeEnvironment(token tex.Token) {
	x.replace(token)
	x.in.Group()
	if end := x.in.Here(); end.Source == token.Source && end.Use == token.Use && end.Start > token.End {
		x.command.End = end.Start
	}
}

func (x *interpreter) begin(token tex.Token) {
	name, ok := x.peekEnvironment()
	m := x.macros.Lookup(name)
	switch {
	case !ok:
	case name == "goban" && m == nil:
		x.takeEnvironment(token)
		x.beginBoard()
	case name == "pgfgolayout":
		x.takeEnvironment(token)
		x.beginLayout()
	case name == "pgfgosgf":
		x.takeEnvironment(token)
		x.inlineRecord()
	case name == "document":
		x.beginDocument(token)
	case x.isVerbatim(name):
		x.skipVerbatim(name)
	case m != nil && x.isNeeded(x.environmentEffects(name)) || m != nil && x.sink.board != nil && m.Obstacle() == "" && x.drawsBefore(name):
		x.takeEnvironment(token)
		x.expandEnvironment(m)
	case x.sink.board != nil && name != plainEnvironment:
		x.beginWrapper(token, name)
	default:
		x.in.Group()
		x.beginForeign(token, name, m)
	}
}

func (x *interpreter) environmentEffects(name string) macro.Effects {
	return x.macros.EffectsOfName(name) | x.macros.EffectsOfName("end"+name)
}

// drawsBefore reports whether commands of a board stand before the end of an environment.
func (x *interpreter) drawsBefore(name string) bool {
	ahead := *x.in
	for token := ahead.Next(); token.Kind != tex.EOF; token = ahead.Next() {
		if token.Kind != tex.Command {
			continue
		}
		if token.Name() == "end" {
			if closed, _ := x.groupArgument(&ahead); closed == name || closed == "goban" {
				return false
			}
		} else if x.macros.EffectsOfName(token.Name())&macro.Draws != 0 {
			return true
		}
	}
	return false
}

var overlayEnvironments = []string{"onlyenv", "uncoverenv", "visibleenv", "invisibleenv", "altenv", "actionenv"}

func (x *interpreter) beginForeign(token tex.Token, name string, m *macro.Macro) {
	if slices.Contains(overlayEnvironments, name) {
		branch := x.beginCondition(token.Span, true, nil)
		defer x.onClose(func() { x.endCondition(branch) })
	}
	x.openGroup(name, token.Span, true)
	if ahead := *x.in; strings.HasPrefix(name, "otherlanguage") {
		if language, ok := x.groupArgument(&ahead); ok {
			x.change(func(s *style.Settings) { s.Babel = language })
		}
	}
	if m != nil && isWorthRunning(x.macros.EffectsOfName(name)) {
		x.runSilently(m, token)
	}
}

// beginWrapper starts an environment inside a board. One that we do not know may hide its content.
func (x *interpreter) beginWrapper(token tex.Token, name string) {
	open := x.sink.board
	x.replace(token)
	x.cut()
	x.in.Group()
	wrapper := &board.Wrapper{Transforms: name == "pgflowlevelscope"}
	displaces := false
	if name == "scope" {
		ahead := *x.in
		options, _ := ahead.Optional()
		wrapper.Transforms, displaces = readScope(options)
	}
	if open.Open(wrapper); displaces && x.countPlaced(open.Frame.Size.Columns*open.Frame.Size.Rows/5) {
		open.Displace()
	}
	var branch *macro.Condition
	if !slices.Contains([]string{"scope", "pgfscope", "pgfonlayer", "pgflowlevelscope", "pgftransparencygroup"}, name) {
		branch = x.beginCondition(token.Span, slices.Contains(overlayEnvironments, name), nil)
	}
	x.openGroup(name, token.Span, true)
	x.onClose(func() {
		if branch != nil {
			x.endCondition(branch)
		}
		if x.sink.board == open {
			x.flush()
			x.cut()
			open.Close()
		}
	})
}

// readScope tells from a scope's options whether they may hold more than shifts
// and opacity, and whether they are known to move its content.
func readScope(options grammar.Text) (transforms, displaces bool) {
	for _, o := range new(option.Parser).Parse(options) {
		shifts := strings.HasSuffix(o.Name, "shift")
		transforms = transforms || !shifts && !strings.HasSuffix(o.Name, "opacity")
		displaces = displaces || shifts || slices.ContainsFunc([]string{"scale", "rotate", "slant"}, func(word string) bool {
			return strings.Contains(o.Name, word)
		})
	}
	return transforms, displaces
}

func (x *interpreter) expandEnvironment(m *macro.Macro) {
	at, name := x.command.Span, m.Name
	arguments, ok := m.ReadArguments(x.in, at)
	if x.drop(); m.Obstacle() != "" {
		x.report(m.Refusal(at))
	} else if !ok {
		x.report(grammar.Syntax.At(at, "the environment "+name+" lacks an argument").WithNote(m.At, "defined here"))
	}
	x.emit(board.TeX(`\begin{` + plainEnvironment + `}`))
	x.openGroup(name, at, true)
	x.top().extras().endCode = func(at grammar.Span) grammar.Text {
		var body grammar.Text
		if end := x.macros.Lookup("end" + name); end != nil && ok {
			body, _ = x.macros.Substitute(end, `\end{`+name+`}`, at, arguments)
		}
		return body
	}
	if ok && m.Obstacle() == "" {
		body, _ := x.macros.Substitute(m, `\begin{`+name+`}`, at, arguments)
		x.in.Push(body)
	}
}

func (x *interpreter) end(token tex.Token) {
	name, ok := x.peekEnvironment()
	i := x.find(name)
	switch {
	case !ok:
	case name == "document":
		x.endDocument()
	case (name == "goban" && x.macros.Lookup(name) == nil) || name == "pgfgolayout":
		x.takeEnvironment(token)
		x.endOurs(name)
	case i < 0:
	case x.groups[i].groupExtras != nil && x.groups[i].endCode != nil:
		// The end code runs first, and may close environments that the begin code opened.
		g := &x.groups[i]
		x.takeEnvironment(token)
		x.drop()
		body := g.endCode(x.command.Span)
		g.name, g.endCode = plainEnvironment, nil
		x.in.Push(append(body, grammar.Generated(`\end{`+plainEnvironment+`}`, x.command.Span)...))
	default:
		if open := x.sink.board; open != nil && i > open.group {
			x.write(x.in.TakeBefore(token))
			x.cut()
		}
		x.in.Group()
		x.closeGroups(i)
	}
}

// bareEnvironment carries out \goban and \endgoban, as used in \newenvironment.
func (x *interpreter) bareEnvironment(token tex.Token) {
	x.replace(token)
	switch name, ends := strings.CutPrefix(token.Name(), "end"); {
	case ends:
		x.endOurs(name)
	case name == "goban":
		x.beginBoard()
	default:
		x.beginLayout()
	}
}

// endOurs ends a goban or a pgfgolayout.
func (x *interpreter) endOurs(name string) {
	x.drop()
	i := len(x.groups) - 1
	for i >= x.file.groups && x.groups[i].name != name {
		i--
	}
	if i < x.file.groups {
		x.report(grammar.Syntax.At(x.command.Span, "this ends a "+name+" that never began"))
		return
	}
	if inner := x.top(); i < len(x.groups)-1 && inner.name != "goban" && inner.name != "pgfgolayout" {
		x.report(grammar.Syntax.At(inner.at, "this "+inner.name+" is still open at the end of its "+name))
	}
	x.closeGroups(i + 1)
	x.cut()
	x.ending = x.command.Span
	x.closeGroups(i)
}

// takeEnding returns the command that is ending the innermost goban or layout.
// If there is none, something else is closing its group, which is an error.
func (x *interpreter) takeEnding() grammar.Span {
	end, g := x.ending, x.top()
	if x.ending = (grammar.Span{}); end.Source == nil {
		x.report(grammar.Syntax.At(g.at, "this "+g.name+" is never closed").WithFix(`write \end{` + g.name + `}`))
	}
	return end
}
