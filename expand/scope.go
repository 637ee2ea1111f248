package expand

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// scopes is the groups and conditions that are open.
type scopes struct {
	groups []group
	// depth counts the groups that are TeX's too.
	depth        int
	conditionals []conditional
	under        *macro.Condition
	// lastSetting is the latest \pgfgoset, until another kind of command follows it.
	lastSetting grammar.Span
	// arguments says, by opening brace, what an argument ahead is to its command.
	arguments map[grammar.Span]argument
}

// A group is open braces, an environment or a \begingroup.
type group struct {
	// name is "{", `\begingroup` or the environment's.
	name string
	at   grammar.Span
	// settings is nil if TeX sees no group here, as around a branch of \ifthenelse.
	settings *style.Settings
	macros   int
	// unusedSetting is a \pgfgoset in the group that no other command of ours has followed.
	unusedSetting grammar.Span
	*groupExtras
}

// groupExtras is what few groups have.
type groupExtras struct {
	// closers run, last first, before the group ends.
	closers []func()
	// endCode is that of an environment of the author's that was expanded.
	endCode func(at grammar.Span) grammar.Text
}

const brace = "{"

func (x *interpreter) openGroup(name string, at grammar.Span, real bool) {
	g := group{name: name, at: at}
	if real {
		g.settings, g.macros = x.settings, x.macros.Mark()
		x.depth++
	}
	x.groups = append(x.groups, g)
}

func (x *interpreter) top() *group { return &x.groups[len(x.groups)-1] }

func (g *group) extras() *groupExtras {
	if g.groupExtras == nil {
		g.groupExtras = &groupExtras{}
	}
	return g.groupExtras
}

// onClose runs f when the innermost group ends.
func (x *interpreter) onClose(f func()) {
	extras := x.top().extras()
	extras.closers = append(extras.closers, f)
}

// closeGroups ends all groups but the first n.
func (x *interpreter) closeGroups(n int) {
	for len(x.groups) > n {
		if extras := x.top().groupExtras; extras != nil {
			for _, closer := range slices.Backward(extras.closers) {
				closer()
			}
		}
		g := x.top()
		if g.unusedSetting.Source != nil && g.unusedSetting == x.lastSetting && g.name == brace && !macro.IsLoopText(g.at) {
			x.report(grammar.UnusedSetting.At(g.unusedSetting, "this setting ends at the next closing brace, before any board uses it").
				WithFix("move it out of the braces; gobantex does not run hooks or keys of other packages"))
		}
		if g.settings != nil {
			x.restore(g)
			x.depth--
		}
		x.groups = x.groups[:len(x.groups)-1]
	}
}

func (x *interpreter) restore(g *group) {
	x.settings = g.settings
	x.macros.Restore(g.macros)
}

// find returns the index of the innermost group with a name, or -1. It looks past
// no braces but those that it seeks, and past no board that it does not seek.
func (x *interpreter) find(name string) int {
	const reach = 300 // TeX has 255 levels
	for i := len(x.groups) - 1; i >= max(x.file.groups, len(x.groups)-reach); i-- {
		if x.groups[i].name == name {
			return i
		}
		if x.groups[i].name == brace {
			break
		}
	}
	return -1
}

func (x *interpreter) openBrace(token tex.Token) {
	if len(x.arguments) > 0 {
		if a, ok := x.arguments[token.Span]; ok {
			delete(x.arguments, token.Span)
			x.openArgument(token, a)
			return
		}
	}
	x.openGroup(brace, token.Span, true)
}

func (x *interpreter) closeBrace(token tex.Token) {
	i := x.find(brace)
	if open := x.sink.board; open != nil && i < open.group {
		x.report(grammar.Syntax.At(token.Span, "this } closes nothing in its goban").WithNote(open.At, "the goban"))
		return
	}
	if i >= 0 {
		x.closeGroups(i)
	}
}

// groupOpeners has the opener of each command that ends a group.
var groupOpeners = map[string]string{`\endgroup`: `\begingroup`, `\egroup`: `\bgroup`, `\]`: `\[`, `\)`: `\(`}

func (x *interpreter) primitiveGroup(token tex.Token) {
	if opener, ends := groupOpeners[token.String()]; !ends {
		x.openGroup(token.String(), token.Span, true)
	} else if n := len(x.groups); n > 0 && x.top().name == opener {
		x.closeGroups(n - 1)
	}
}

// endCell ends the group that TeX puts around each cell of a table.
func (x *interpreter) endCell() {
	if len(x.groups) == 0 {
		return
	}
	if g := x.top(); g.settings != nil && g.name != "tabbing" && g.name != "table" && g.name != "table*" &&
		(strings.HasPrefix(g.name, "tab") || g.name == "array" || g.name == "longtable" || strings.HasSuffix(g.name, "tblr")) {
		x.restore(g)
	}
}

// outlasts reports whether a local change made now would hold after an undecided
// condition ends.
func (x *interpreter) outlasts() bool { return x.under != nil && x.depth <= x.under.Depth }
