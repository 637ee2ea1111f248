package page

import (
	"slices"
	"strings"

	"gobantex/expand/board"
)

// This file has the parts that stand within a line.

// A Text is some of a game record's, on one line. It is plain text, until a writer escapes it for its own language.
type Text struct {
	Plain string
	// IsProse says that a line may break inside a very long word, such as an address.
	IsProse bool
	// HasDashes says that " -- " stands for a dash.
	HasDashes bool
	// IsAddress says that it is one of the web, and may become a link. See Address.
	IsAddress bool
}

// Address returns some characters as running text, which is a link if they are an address of the web.
func Address(characters string) Text {
	isOfWeb := strings.HasPrefix(characters, "http://") || strings.HasPrefix(characters, "https://")
	return Text{Plain: characters, IsProse: true, IsAddress: isOfWeb && !strings.Contains(characters, " ")}
}

// Words are a language's, or those that the author gives with a key. They are TeX, on one line.
type Words string

// The signs that stand between words.
const (
	Space Words = " "
	// Tie and ThinSpace are spaces at which no line breaks.
	Tie       Words = "~"
	ThinSpace Words = `\,`
	Dash      Words = "--"
	Minus     Words = `\textminus `
	Percent   Words = `\%`
	Arrow     Words = `$\to$`
)

// Closed returns the words so that a command at their end takes nothing of what follows, not even a blank.
func (w Words) Closed() Words { return w + "{}" }

// Strong is text in bold.
type Strong struct{ Content Parts }

// Emphasis is text in italics.
type Emphasis struct{ Content Parts }

// A Gap is the wide space after the name of a figure.
type Gap struct{}

// A Verdict is a few words such as "Correct answer". They stand after a gap, and stay on one line.
type Verdict struct{ Words Words }

// Stars tell how hard a problem is.
type Stars int

// A Break ends a line or a paragraph of a record's comment.
type Break uint8

// The breaks.
const (
	NewLine Break = iota
	NewParagraph
	// SpacedParagraph is for text that is not indented, where only a space can show a new paragraph.
	SpacedParagraph
)

// A Picture is a board where the text has it: a goban, a view, or a single stone.
type Picture struct{ Board *board.Board }

// A Move is one that the text names. Shown is its stone, or words such as "White 24".
type Move struct {
	board.Turn
	Shown Parts
	// Origin, unless zero, is that of the move in the History of its board.
	Origin board.Origin
}

// From returns the move with an Origin.
func (m Move) From(origin board.Origin) Move {
	m.Origin = origin
	return m
}

// A Pointer is the sentence "See Dia. 3.", which leads to the figures of its passage. It is empty if that has none.
type Pointer struct{ Content Parts }

// Linked returns the sentence with each reference as a link, for an output that can lead to a figure without a label.
func (p *Pointer) Linked() Parts { return withLinks(p.Content) }

func withLinks(parts Parts) Parts {
	parts = slices.Clone(parts)
	for i, part := range parts {
		switch part := part.(type) {
		case Reference:
			part.IsLink = true
			parts[i] = part
		case Emphasis:
			parts[i] = Emphasis{withLinks(part.Content)}
		}
	}
	return parts
}

// A Citation is the name of the figure with a label, such as "Dia. 3".
type Citation struct {
	Label string
	Name  Parts
}

// A Lead is the name of a figure in bold, at the start of the text about it. It is left out where that text can only mean one.
type Lead struct{ Name Parts }

// Spelt returns the lead as simpler parts.
func (l Lead) Spelt() Parts { return Parts{Strong{l.Name}, Gap{}} }

// WithoutLeads returns a text for a place right by its figure, whose caption says the same.
func WithoutLeads(text Parts) Parts {
	return slices.DeleteFunc(slices.Clone(text), func(part Part) bool {
		_, isLead := part.(Lead)
		return isLead
	})
}

// A Reference is the number of a figure.
type Reference struct {
	// Label names the figure. Without one, that is the latest of its Kind, or the one so many Ahead of it.
	// With both, TeX knows the number before it has come to the label.
	Label string
	Kind  Kind
	Ahead int
	// IsLink says that the number leads to the figure. For TeX, that must have a Label.
	IsLink bool
}

// A PageReference is a phrase such as "Answer on p. #1". It prints nothing if no figure has the label.
type PageReference struct {
	Label  string
	Phrase Words
	// Name, such as "Answer", stands for the phrase where there are no pages.
	Name Words
}

// A Link leads to the one whose Anchor is its Target. Its own Anchor may be empty.
type Link struct {
	Anchor, Target string
	Content        Parts
}

func (Text) isPart()          {}
func (Words) isPart()         {}
func (Strong) isPart()        {}
func (Emphasis) isPart()      {}
func (Stars) isPart()         {}
func (*Pointer) isPart()      {}
func (Citation) isPart()      {}
func (Lead) isPart()          {}
func (Gap) isPart()           {}
func (Verdict) isPart()       {}
func (Break) isPart()         {}
func (Picture) isPart()       {}
func (Move) isPart()          {}
func (Reference) isPart()     {}
func (PageReference) isPart() {}
func (Link) isPart()          {}

// Placeholder is where a phrase takes its argument, and secondPlaceholder where it takes another.
const Placeholder, secondPlaceholder = "#1", "#2"

// Around returns a phrase with some parts at each Placeholder.
func (w Words) Around(argument ...Part) Parts {
	return w.split(Placeholder, argument, Words.AsParts)
}

// AroundTwo is Around for a phrase with a secondPlaceholder too.
func (w Words) AroundTwo(first, second Parts) Parts {
	return w.split(secondPlaceholder, second, func(piece Words) Parts { return piece.Around(first...) })
}

// split puts an argument at each of its places, and between those what the pieces of the phrase become.
func (w Words) split(place string, argument Parts, convert func(Words) Parts) Parts {
	var parts Parts
	for i, piece := range strings.Split(string(w), place) {
		if i > 0 {
			parts = append(parts, argument...)
		}
		parts = append(parts, convert(Words(piece))...)
	}
	return parts
}

// AsParts returns the words, or nothing if they are empty.
func (w Words) AsParts() Parts {
	if w == "" {
		return nil
	}
	return Parts{w}
}

// Join puts a separator between those of some texts that are not empty.
func Join(separator Part, texts ...Parts) Parts {
	var joined Parts
	for _, text := range texts {
		if len(joined) > 0 && len(text) > 0 {
			joined = append(joined, separator)
		}
		joined = append(joined, text...)
	}
	return joined
}

// OfEntry returns one note of a legend as running text.
func OfEntry(entry board.LegendEntry) Parts {
	parts := make(Parts, len(entry.Pieces))
	for i, piece := range entry.Pieces {
		parts[i] = Words(piece.Text)
		if piece.Stone != nil {
			parts[i] = Picture{piece.Stone}
		}
	}
	return parts
}

// OfLegend returns all notes of a board as running text. The legend may be nil.
func OfLegend(legend *board.Legend) Parts {
	if legend == nil {
		return nil
	}
	var parts Parts
	for _, entry := range legend.Entries {
		if parts != nil {
			parts = append(parts, Words(legend.Separator))
		}
		parts = append(parts, OfEntry(entry)...)
	}
	if legend.Font == "" {
		return parts
	}
	return slices.Concat(Parts{Words("{" + legend.Font).Closed()}, parts, Parts{Words("}")})
}
