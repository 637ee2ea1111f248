package host

import (
	"slices"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/memory"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// A scope is the groups and conditions that are open, and what they hold.
type scope struct {
	settings Settings
	// pedigree stands for all that has led to the settings.
	pedigree memory.Stamp
	trail    trail
	groups   []group
	// depth counts the groups that are TeX's too.
	depth        int
	conditionals []conditional
	// under is the innermost open condition that only TeX can decide.
	under *macro.Condition
	// slide is set while a picture is read for that one slide.
	slide *int
	// arguments says, by opening brace, what an argument ahead is to its command.
	arguments map[grammar.Span]argument
	// lastSetting is the latest setting, until another command of the dialect follows it.
	lastSetting grammar.Span
	// ending is the \end of the sink whose group is closing.
	ending grammar.Span
}

// A group is open braces, an environment or a \begingroup.
type group struct {
	// name is "{", `\begingroup` or the environment's.
	name string
	at   grammar.Span
	// outside is what its end restores. That has no settings if TeX sees no group here,
	// as around a branch of \ifthenelse.
	outside savepoint
	// firstCell is what the end of a cell restores. It is set for environments that TeX
	// runs, of which hasCells marks the tables.
	firstCell *savepoint
	hasCells  bool
	// setting is the last one made directly inside it.
	setting grammar.Span
	// closers run, last first, before the group ends.
	closers []func()
	// endCode gives that of an environment of the author's that was expanded.
	endCode func(at grammar.Span) grammar.Text
}

// onlySlide is the one slide that a picture is being read for, or nil.
func (s *scope) onlySlide() *int { return s.slide }

// A savepoint is all that is local to a group.
type savepoint struct {
	settings Settings
	pedigree memory.Stamp
	trail    trail
	macros   int
}

func (h *Host) save() savepoint { return savepoint{h.settings, h.pedigree, h.trail, h.macros.Mark()} }

const brace = "{"

func (h *Host) openGroup(name string, at grammar.Span) {
	h.groups = append(h.groups, group{name: name, at: at, outside: h.save()})
	h.depth++
}

// openBraces opens the braces of an argument, which TeX removes, so that they end no definition.
func (s *scope) openBraces(at grammar.Span) { s.groups = append(s.groups, group{name: brace, at: at}) }

func (s *scope) top() *group { return &s.groups[len(s.groups)-1] }

func (s *scope) isInGroup() bool { return len(s.groups) > 0 }

// onClose runs closer when the innermost group ends.
func (s *scope) onClose(closer func()) {
	g := s.top()
	g.closers = append(g.closers, closer)
}

// inGroup carries out read in a group of its own.
func (h *Host) inGroup(name string, read func()) {
	outer := len(h.groups)
	h.openGroup(name, h.command.Span)
	read()
	h.closeGroups(outer)
}

// changeSettings replaces them for the rest of the group. cause must tell this change from any other.
func (h *Host) changeSettings(cause string, change func(Settings) Settings) {
	h.settings = change(h.settings)
	h.pedigree = h.pedigree.And(memory.Of(cause))
}

func (h *Host) setLanguage(name string) {
	h.changeSettings("language "+name, func(s Settings) Settings { return s.WithLanguage(name) })
}

func (s *scope) isInside(environment string) bool {
	return slices.ContainsFunc(s.groups, func(g group) bool { return g.name == environment })
}

// closeGroups ends all groups but the first n.
func (h *Host) closeGroups(n int) {
	for len(h.groups) > n {
		for _, closer := range slices.Backward(h.top().closers) {
			closer()
		}
		g := h.top()
		h.warnOfUnusedSetting(g)
		if g.outside.settings != nil {
			h.restore(g.outside)
			h.depth--
		}
		h.groups = h.groups[:len(h.groups)-1]
	}
}

func (h *Host) restore(s savepoint) {
	h.settings, h.pedigree, h.trail = s.settings, s.pedigree, s.trail
	h.macros.Restore(s.macros)
}

// noteSetting remembers a setting that was just made, in case its group ends unused.
func (h *Host) noteSetting(at grammar.Span) {
	if len(h.groups) > 0 && !h.inPicture() && h.top().outside.settings != nil {
		h.top().setting = at
		h.lastSetting = at
	}
}

// warnOfUnusedSetting catches a setting in the argument of a hook that we do not know.
func (h *Host) warnOfUnusedSetting(closing *group) {
	unused := closing.setting.Source != nil && closing.setting == h.lastSetting
	if unused && closing.name == brace && !macro.IsLoopText(closing.at) {
		const message = "this setting ends at the next closing brace, before any board uses it"
		h.Report(grammar.UnusedSetting.At(closing.setting, message).
			WithFix("move it out of the braces; gobantex does not run hooks or keys of other packages"))
	}
}

// findGroup returns the index of the innermost group with a name, or -1. It looks past no braces.
func (h *Host) findGroup(name string) int {
	const reach = 300 // TeX has 255 levels
	for i := len(h.groups) - 1; i >= max(h.floor.groups, len(h.groups)-reach); i-- {
		if h.groups[i].name == name {
			return i
		}
		if h.groups[i].name == brace {
			break
		}
	}
	return -1
}

// inBraces reports whether the reading may be inside an argument.
func (h *Host) inBraces() bool { return h.findGroup(brace) >= 0 }

func (h *Host) openBrace(token tex.Token) {
	if !h.inSink() && len(h.out.assumed) > 0 { // they were waiting for this brace
		h.keepTape()
		h.stateAssumptions()
	}
	a, isArgument := h.arguments[token.Span]
	if !isArgument {
		h.openGroup(brace, token.Span)
		return
	}
	delete(h.arguments, token.Span)
	h.openArgument(token, a)
}

func (h *Host) closeBrace(token tex.Token) {
	i := h.findGroup(brace)
	if h.inPicture() && i >= 0 && i == h.out.group-1 && h.out.isBare {
		h.refuseSplitPicture(i)
		return
	}
	if h.inPicture() && i < h.out.group {
		picture := h.groups[h.out.group]
		h.Report(grammar.Syntax.At(token.Span, "this } closes nothing in its "+picture.name).
			WithNote(picture.at, "the "+picture.name))
		return
	}
	if i >= 0 {
		h.closeGroups(i)
	}
}

// refuseSplitPicture ends one that begins in an argument, group i, which has nothing else of it.
func (h *Host) refuseSplitPicture(i int) {
	picture := h.top()
	h.Report(grammar.CannotEvaluate.At(picture.at, "this "+picture.name+" begins in an argument and does not end there; gobantex cannot follow a package that joins the pieces").
		WithFix(`write the whole ` + picture.name + ` where it is to stand, or put both ends in a \newenvironment`))
	h.hasSplitPicture, h.ending = true, picture.at
	h.closeGroups(i)
}

// groupOpeners has the opener of each command that ends a group.
var groupOpeners = map[string]string{`\endgroup`: `\begingroup`, `\egroup`: `\bgroup`, `\]`: `\[`, `\)`: `\(`}

// primitiveGroup carries out \begingroup, \endgroup and their kin.
func (h *Host) primitiveGroup(token tex.Token) {
	opener, ends := groupOpeners[token.String()]
	if !ends {
		h.openGroup(token.String(), token.Span)
	} else if len(h.groups) > 0 && h.top().name == opener {
		h.closeGroups(len(h.groups) - 1)
	}
}
