package board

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

// A Number is that of a figure, which TeX counts. The zero value is none.
type Number struct {
	Kind Kind
	// Name is TeX such as `Figure~\thegofigure`, and Moves such as "(51--100)", or empty.
	// They stand before the first line of the caption.
	Name, Moves string
}

// A Counter is one that a document needs, with the words that refer to one and to several of its figures.
type Counter struct {
	Kind             Kind
	Singular, Plural string
}
