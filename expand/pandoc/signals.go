package pandoc

import "strings"

// This file has pandoc hand some things through instead of converting them, since its versions
// lose them or disagree. Each arrives as an element with an id such as "gobantex:counter:chapter".

// A Signal says what such an element stands for. The rest of its id is its argument.
type Signal string

// The signals. Those without a comment have no argument.
const (
	// Mark has the number that AddMark was given.
	Mark Signal = "mark"
	// Picture has the name of an asset, a colon and the options of \includegraphics.
	Picture Signal = "picture"
	// Caption has "figure", "table" or nothing, and holds the text.
	Caption Signal = "caption"
	// Citing has a command such as "pageref", a colon and the labels.
	Citing Signal = "citing"
	// Cite has the keys of a typed bibliography and holds the note. BibliographyItem has a key.
	Cite             Signal = "cite"
	BibliographyItem Signal = "bibitem"
	// IndexEntry has the argument of \index.
	IndexEntry Signal = "index"
	// Counter has an action, a name and a value, between colons. The action is new, within, format, set, add, step, refstep, the, or a command such as arabic.
	Counter Signal = "counter"
	// Matter has "front", "main", "back" or "appendix".
	Matter Signal = "matter"
	// List stands before one that is numbered, and has its options. Item holds the label that an \item was given.
	List Signal = "list"
	Item Signal = "item"
	// Box starts a framed one, and has its options.
	Box Signal = "box"
	// Margin holds a note in the margin, and LineBreak is \newline.
	Margin    Signal = "margin"
	LineBreak Signal = "newline"
	// Equation stands before a formula that has a number.
	Equation          Signal = "equation"
	Title             Signal = "title"
	Index             Signal = "printindex"
	BibliographyTitle Signal = "bibliography"
)

const signalPrefix = "gobantex:"

// glue stands before each signal, and is to be dropped. Without it, one that starts a paragraph would end it too.
const glue = "\u2063"

// backslash stands for one in an argument, where pandoc is not to expand the command.
const backslash = "\u2216"

func signal(kind Signal, argument, content string) string {
	return glue + `\hypertarget{` + signalPrefix + string(kind) + ":" + argument + "}{" + content + "}"
}

// SignalOf reads the id of an element. The signal is empty if it is none.
func SignalOf(id string) (kind Signal, argument string) {
	rest, isOurs := strings.CutPrefix(id, signalPrefix)
	if !isOurs {
		return "", ""
	}
	name, argument, _ := strings.Cut(rest, ":")
	return Signal(name), strings.ReplaceAll(argument, backslash, `\`)
}
