package host

import (
	"gobantex/expand/internal/files"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows the files that a document writes itself, as with filecontents.

// A writtenFile is the text of a filecontents.
type writtenFile struct {
	text       grammar.Span
	overwrites bool
}

// noteWritten keeps the text of a filecontents, which TeX has not yet written.
func (n *includes) noteWritten(name string, file writtenFile) {
	if n.written == nil {
		n.written = map[string]writtenFile{}
	}
	n.written[name] = file
	if n.dialect.FileWritten != nil {
		n.dialect.FileWritten(name, file.text)
	}
}

// noteWriting follows \openout and its kin.
func (n *includes) noteWriting(tex.Token) { n.writesFiles = true }

// writtenAs returns the text of a filecontents that TeX will read under a name. isOnDisk says that there is such a file already.
func (n *includes) writtenAs(name string, isOnDisk bool) (grammar.Span, bool) {
	for _, candidate := range files.TeXNames(name) {
		file, ok := n.written[candidate]
		if ok && (file.overwrites || !isOnDisk) {
			return file.text, true
		}
	}
	return grammar.Span{}, false
}

// readWritten puts the text of a filecontents in place of its \input if that has boards, and else follows its definitions.
func (n *includes) readWritten(text grammar.Span) {
	const name = "filecontents"
	for use := n.core.here().Use; use != nil; use = use.At.Use {
		if use.Name == name && use.At.Start == n.core.here().Start {
			n.core.Report(grammar.IncludeCycle.At(n.core.here(), "this file reads itself"))
			return
		}
	}
	text.Use = &grammar.Use{Name: name, At: n.core.here()}
	if n.core.isNeeded(n.macros.EffectsOf(grammar.Text{text})) {
		n.core.pushInstead(n.core.dropTape(), grammar.Text{text})
		return
	}
	n.core.follow(grammar.Text{text})
}
