package page

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A Kind is what a numbered figure counts as, spelt as its option value.
type Kind string

// The kinds.
const (
	FigureKind  Kind = "figure"
	DiagramKind Kind = "diagram"
	ProblemKind Kind = "problem"
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{FigureKind, DiagramKind, ProblemKind} }

// Counter is the name of the LaTeX counter that numbers the kind.
func (k Kind) Counter() string { return "go" + string(k) }

// OwnLabel starts each label that is not the author's.
const OwnLabel = "goproblem-"

// A Number is what a figure is called. The zero value is none.
type Number struct {
	Kind Kind
	// Name is such as "Figure 3", in which the 3 is a Reference.
	Name Parts
	// Moves are such as "(51--100)", or empty.
	Moves Words
	// Printed, unless empty, is the number as the author's counters make it, such as "2.1". It is filled for pictures.
	Printed Words
}

// A Counter is one that a document needs, with the words that refer to one and to several of its figures.
type Counter struct {
	Kind             Kind
	Singular, Plural Words
}

// Counts says how many figures of each kind have come so far.
type Counts map[Kind]int

// A Numbering gives the figures of a document their numbers, for all outputs that TeX does not number.
type Numbering struct {
	counts   map[*Figure]Counts
	labelled map[string]*Figure
	ofKind   map[Kind][]*Figure
}

// NumberFigures counts those of a file, and of all that it reads.
func NumberFigures(file *File) *Numbering {
	n := &Numbering{counts: map[*Figure]Counts{}, labelled: map[string]*Figure{}, ofKind: map[Kind][]*Figure{}}
	counts := Counts{}
	for f := range Figures(file.Parts) {
		if kind := f.Number.Kind; kind != "" {
			counts = maps.Clone(counts)
			counts[kind]++
			n.ofKind[kind] = append(n.ofKind[kind], f)
			for _, label := range f.Labels {
				n.labelled[label] = f
			}
		}
		n.counts[f] = counts
	}
	return n
}

// At returns the counts that hold from a figure up to the next one.
func (n *Numbering) At(f *Figure) Counts { return n.counts[f] }

// Target returns the figure that a reference means where some counts hold, or nil.
func (n *Numbering) Target(r Reference, here Counts) *Figure {
	if r.Label != "" {
		return n.labelled[r.Label]
	}
	figures, i := n.ofKind[r.Kind], here[r.Kind]+r.Ahead-1
	if i < 0 || i >= len(figures) {
		return nil
	}
	return figures[i]
}

// Of returns the number of a figure that has one.
func (n *Numbering) Of(f *Figure) Words {
	return cmp.Or(f.Number.Printed, Words(strconv.Itoa(n.counts[f][f.Number.Kind])))
}

// Resolve returns the number that a reference prints where some counts hold, and whether there is such a figure.
func (n *Numbering) Resolve(r Reference, here Counts) (Words, bool) {
	f := n.Target(r, here)
	switch {
	case f != nil:
		return n.Of(f), true
	case r.Label == "":
		return Words(strconv.Itoa(here[r.Kind] + r.Ahead)), true
	}
	return "", false
}

// NameOf returns that of a numbered figure, such as "Dia. 3", as it reads anywhere in the document.
func (n *Numbering) NameOf(f *Figure) Parts {
	name := slices.Clone(f.Number.Name)
	for i, part := range name {
		_, isReference := part.(Reference)
		if isReference {
			name[i] = n.Of(f).Closed()
		}
	}
	return name
}

// citingCommands are those with which an author refers to a label. Only \ref prints the bare number.
var citingCommands = []string{"ref", "autoref", "cref", "Cref", "nameref"}

// IsCitation reports whether a command is \ref or one of its kin.
func IsCitation(command string) bool { return slices.Contains(citingCommands, command) }

// Cite returns what such a command prints for a list of labels. It returns nil unless all are those of figures.
func (n *Numbering) Cite(command, labels string) Parts {
	var cited []Parts
	for label := range strings.SplitSeq(labels, ",") {
		f := n.labelled[strings.TrimSpace(label)]
		if f == nil {
			return nil
		}
		if command == "ref" {
			cited = append(cited, Parts{n.Of(f)})
		} else {
			cited = append(cited, n.NameOf(f))
		}
	}
	return Join(Words(", "), cited...)
}
