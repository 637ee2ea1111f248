package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file reports a bracket, a brace or an environment that is never closed, as happens all the
// time while one types. It gets one message at its own place, and none for what follows from it.

// reportUnclosed reports one. Boards may be lost with it, so nothing is said of missing ones from here on.
func (h *Host) reportUnclosed(d grammar.Diagnostic) {
	h.Report(d)
	h.log.hasLostBoards = true
}

// followsFromLostBoard reports whether a diagnostic may come only of a board that could not be read.
func followsFromLostBoard(code grammar.Code) bool {
	return slices.Contains([]grammar.Code{grammar.UnknownView, grammar.UnknownViewLater, grammar.UnknownLabel, grammar.UnknownMove, grammar.OutsideGoban}, code)
}

// reportUnclosedAtEnd is reportUnclosed at the end of a sink. It takes back what was said of a picture's content, which was misread.
func (h *Host) reportUnclosedAtEnd(sink *target, d grammar.Diagnostic) {
	if sink.start != nil && sink.start.diagnostics <= len(h.log.diagnostics) && !h.log.stopped && !h.onTrial() {
		h.log.withdraw(sink.start.diagnostics, func(grammar.Diagnostic) bool { return true })
	}
	h.reportUnclosed(d)
}

// readOptions reads [options] from a scanner. If they are never closed it says so, and reads up to that place.
func (h *Host) readOptions(in *tex.Scanner) (options grammar.Text, isSound bool) {
	ahead := *in
	options, ok := ahead.Optional()
	if ok && !takesLaterBracket(options) {
		*in = ahead
		return options, true
	}
	if !in.Accept("[") {
		return nil, true
	}
	opener := "["
	if !ok && passOpenBrace(in) {
		opener = "{"
	}
	h.reportUnclosed(grammar.Syntax.At(in.Here().Slice(-1, 0), "this "+opener+" is never closed"))
	return nil, false
}

// takesLaterBracket reports whether some options end at the ] of another command, as in `\stones[b{C3} \stones[w]`.
func takesLaterBracket(options grammar.Text) bool {
	if !strings.Contains(options.String(), "[") {
		return false
	}
	s := tex.NewScanner(options)
	depth, followsCommand := 0, false
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		switch {
		case token.Kind == tex.Open:
			depth++
		case token.Kind == tex.Close:
			depth--
		case depth > 0:
		case token.Kind == tex.Command:
			followsCommand = true
		case followsCommand && token.Kind == tex.Chars && strings.Contains(token.String(), "["):
			return true
		}
	}
	return false
}

// passOpenBrace reads through the first brace of some options that is never closed, as in `[mark = {a]{C3}`, if there is one.
func passOpenBrace(in *tex.Scanner) bool {
	ahead := *in
	for token := ahead.Next(); token.Kind != tex.EOF; token = ahead.Next() {
		if token.Kind == tex.Command && token.Name() == "end" || token.Kind == tex.Close {
			return false
		}
		if token.Kind != tex.Open {
			continue
		}
		if _, isClosed := ahead.Until("}"); !isClosed {
			*in = ahead
			return true
		}
	}
	return false
}

// refuseOpenBrace reports whether a brace comes next where the argument of a command could not be read. It then
// says so, and reads the brace: as a group, that would keep every environment around it from ending.
func (h *Host) refuseOpenBrace(in *tex.Scanner, command string) bool {
	isOpen := in.Accept("{")
	if isOpen {
		h.reportUnclosed(grammar.Syntax.At(in.Here().Slice(-1, 0), "this { of "+command+" is never closed"))
	}
	return isOpen
}

// refuseOpenArgument reports whether an argument of the author's environment is never closed, and then says so.
func (h *Host) refuseOpenArgument(m *macro.Macro) bool {
	ahead := *h.in
	for _, p := range m.Params {
		var isSound bool
		switch {
		case p.Opener == "[":
			_, isSound = h.readOptions(&ahead)
		case p.Kind != macro.Mandatory:
			return false
		default:
			_, isRead := ahead.Argument()
			isSound = isRead || !h.refuseOpenBrace(&ahead, `\begin{`+m.Name+"}")
		}
		if !isSound {
			*h.in = ahead
			return true
		}
	}
	return false
}

// findEnvironment is findGroup for an \end. Braces that are open in a picture do not hide the environment
// which has begun that picture: they are reported, and closed.
func (h *Host) findEnvironment(name string) int {
	i := h.findGroup(name)
	if i >= 0 || !h.inPicture() || h.top().name != brace {
		return i
	}
	isBeginner := func(g group) bool { return g.name == name && g.endCode != nil }
	i = slices.IndexFunc(h.groups[:h.out.group], isBeginner)
	if i < h.floor.groups {
		return -1
	}
	h.reportUnclosedAtEnd(h.out, grammar.Syntax.At(h.top().at, "this { is still open at the end of its "+name))
	h.closeGroups(h.out.group + 1)
	return i
}

// takeEnding returns the command that is ending the innermost sink or collector. If there is
// none, something else is closing its group, which is an error.
func (h *Host) takeEnding() grammar.Span {
	end := h.ending
	h.ending = grammar.Span{}
	if end.Source == nil {
		at, name := outermostBeginning(h.top().at, h.top().name)
		h.reportUnclosedAtEnd(h.out, grammar.Syntax.At(at, "this "+name+" is never closed").WithFix(`write \end{`+name+`}`))
	}
	return end
}

// outermostBeginning returns the environment of the author's whose code has begun another, or else that other one.
func outermostBeginning(at grammar.Span, name string) (grammar.Span, string) {
	for at.Use != nil && strings.HasPrefix(at.Use.Name, `\begin{`) {
		at, name = at.Use.At, strings.TrimSuffix(strings.TrimPrefix(at.Use.Name, `\begin{`), "}")
	}
	return at, name
}
