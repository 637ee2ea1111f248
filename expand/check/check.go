// Package check is what a rewritten document tells TeX, so that TeX can verify what
// gobantex assumed. No preprocessor sees every way in which TeX stores, repeats or
// reassigns things; so the output states its assumptions where the boards are set.
package check

import (
	"math"
	"slices"
)

// A Fact is one statement. Most are for TeX to test, and some for it to remember for a later test.
type Fact struct {
	Kind Kind
	// Name is that of a macro, flag or counter, without a backslash. Each Kind says what Other and Value hold.
	Name, Other, Value string
	// Line is that of the command in its file, where a message needs it.
	Line int
}

// Kind says what a Fact states.
type Kind uint8

// The kinds that TeX tests. A truth is written "true" or "false".
const (
	// Body says that Name is a macro with the text Value, blanks aside.
	Body Kind = iota + 1
	// InnerBody says the same of the macro Other, in which LaTeX keeps the text of Name.
	InnerBody
	// DocumentCommand says that Name is still one that \NewDocumentCommand made.
	DocumentCommand
	// Expansion says that Name, which is such as "thesection", expands to Value.
	Expansion
	// Counter says that the counter Name is at Value.
	Counter
	// Flag and Toggle say that a flag such as "ifsolutions", or a toggle of etoolbox, has the truth Value.
	Flag
	Toggle
	// Defined says that Name has a meaning.
	Defined
	// SameMeaning says that \ifx gives the truth Value for Name and Other.
	SameMeaning
	// Settings says that the numbers of the topic Name add up to Value, without those of the keys
	// in Other, which blanks part. The settings were last changed on Line.
	Settings
	// IsBoard says that the last board in the role Name is the one numbered Value, from Line.
	// Other numbers this test: once it has held, it holds when TeX repeats the text, as for each slide of a frame.
	// To remember that takes an assignment. Where there can be none, Other is empty, and any later board passes.
	IsBoard
	// NotVersion says that TeX did not take the version Other of the board numbered Name. gobantex took Value.
	NotVersion
	// Slide only chooses among versions. It says that beamer is setting the slide Value or an earlier one, of
	// at least Other. A handout counts as slide 0.
	Slide
	// Undefined says that Name has no meaning, or that of \relax.
	Undefined
)

// The kinds that TeX remembers or carries out.
const (
	// Setting gives the key Other of the topic Name the number Value, to the end of the group.
	Setting Kind = iota + 64
	// OverridingSetting is the same, but the number is the Fold of Value and those of the topic's other keys.
	OverridingSetting
	// Board makes the board numbered Value, from Line, the last in the role Name.
	Board
	// Version notes that TeX took the version Value of the board numbered Name.
	Version
	// Error and Warning give the message Value.
	Error
	Warning
)

// Modulus bounds the number of a key.
const Modulus = 1_000_003

// Fold takes the nearest multiple of Modulus from a number. That is what \numexpr, whose
// division rounds, computes most simply.
func Fold(number int) int { return number - int(math.Round(float64(number)/Modulus))*Modulus }

// Distinct returns the facts without repeats, in their order. It reuses the slice.
func Distinct(facts []Fact) []Fact {
	if len(facts) < 2 {
		return facts
	}
	seen := map[Fact]bool{}
	return slices.DeleteFunc(facts, func(f Fact) bool {
		repeated := seen[f]
		seen[f] = true
		return repeated
	})
}
