package style

import (
	"strings"

	"gobantex/expand/index"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/macro"
	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file has the keys for the text that goes with a typed board.

// Captioning is that text. It is read when the board has ended, so that its commands can tell of that board.
type Captioning struct {
	Head, Caption, Hint, Note, Closing grammar.Text
	// HasCaption says that the key was given, if only to say that there is none.
	HasCaption bool
	Stars      int
	// IsProblem says that the board is set as one, even without an answer, stars or a hint.
	IsProblem bool
	// Place, unless empty, is where the answers of this one board stand.
	Place AnswerPlace
	// Range, unless nil, stands after the number of a figure in place of its moves.
	Range        *string
	CaptionStyle Patch[page.CaptionStyle]
	CommentStyle Patch[page.CommentStyle]
	// Alone gives the board a row of a grid, and SameScale the scale of the board before it.
	Alone, SameScale bool

	// Comment and Answers come from commands inside the board.
	Comment grammar.Text
	Answers []Answer
}

// HasText reports whether anything stands with the board, apart from its number and its notes.
func (c *Captioning) HasText() bool {
	return c.Head.Len()+c.Caption.Len()+c.Hint.Len()+c.Note.Len()+c.Closing.Len()+c.Comment.Len()+c.Stars+len(c.Answers) > 0
}

// An Answer is a \pgfgoanswer or a \pgfgofailure. It is read where it is printed.
type Answer struct {
	At             grammar.Span
	Commands, Text grammar.Text
	// Meanings are those of the macros in them, where the answer stands.
	Meanings []*macro.Macro
	AnswerOptions
}

// AnswerOptions are those of such a command.
type AnswerOptions struct {
	// Verdict is the word of its caption.
	Verdict lang.Word
	Goban   Patch[Board]
}

func typedAnswerKeys(goban *Table[Board]) []key[AnswerOptions] {
	verdicts := enum([]string{"correct", "answer", "variation", "failure", "continued"},
		lang.CorrectAnswer, lang.Answer, lang.Variation, lang.Failure, lang.Continued)
	own := leaf("verdict", verdicts, "", "the word of its caption", func(a *AnswerOptions) *lang.Word { return &a.Verdict })
	list := keys(own.shownAs("correct, or failure"))
	for _, k := range goban.keys() {
		k.Shared = true
		list = append(list, key[AnswerOptions]{Doc: k.Doc, compile: func(r *Reader, o option.Option) Patch[AnswerOptions] {
			patch := k.compile(r, o)
			return func(a *AnswerOptions) { a.Goban = a.Goban.Then(patch) }
		}})
	}
	return list
}

// Numbering is how a figure is counted. Both fields may be empty.
type Numbering struct {
	Kind page.Kind
	// Ref has its labels, with commas between them.
	Ref string
}

// Labels returns those of Ref.
func (n Numbering) Labels() []string {
	return strings.FieldsFunc(n.Ref, func(r rune) bool { return r == ',' })
}

var figureKind = oneOf[page.Kind]("figure", "diagram", "problem").or("none", "")

var unread = kind[grammar.Text]{name: "TeX", parse: func(_ *Reader, o option.Option) (grammar.Text, bool) { return o.Value, true }}

// Labels reads a list of them. defines says that they are those of a figure.
func (r *Reader) Labels(list grammar.Text, defines bool) []index.Name {
	expanded, _ := r.Macros.Expand(list, "the labels")
	var labels []index.Name
	for _, item := range r.options.Parse(expanded) {
		written := item.Key
		if !item.Bare() {
			written = grammar.Text{item.Whole()} // a label may hold an equals sign
		}
		word, _ := r.Word(written)
		label := index.Name{Kind: index.Label, Name: word, At: written, Defines: defines}
		r.Mention(label)
		labels = append(labels, label)
	}
	return labels
}

var labels = kind[string]{name: "name, or several", parse: func(r *Reader, o option.Option) (string, bool) {
	var names []string
	for _, label := range r.Labels(o.Value, true) {
		names = append(names, label.Name)
	}
	return strings.Join(names, ","), true
}}

func starsKey[T any](field func(*T) *int) key[T] {
	return leaf("stars", integer(0, 10), "0", "how hard a problem is", field)
}

func captionKeys() []key[Goban] {
	text := func(name, meaning string, field func(*Captioning) *grammar.Text) key[Captioning] {
		return leaf(name, unread, "", meaning, field)
	}
	own := keys(
		action("caption", unread, "under the board, wrapped to it", func(c *Captioning, caption grammar.Text) {
			c.Caption, c.HasCaption = caption, true
		}),
		starsKey(func(c *Captioning) *int { return &c.Stars }),
		switchKey("problem", "false", "sets the board as a problem, even without an answer, stars or a hint",
			func(c *Captioning) *bool { return &c.IsProblem }),
		leaf("answers", answerPlace, "", "for this problem alone", func(c *Captioning) *AnswerPlace { return &c.Place }).shownAs("its layout's"),
		text("head", "lines above the board, parted by `\\\\`", func(c *Captioning) *grammar.Text { return &c.Head }),
		text("hint", "a line under the caption of a problem", func(c *Captioning) *grammar.Text { return &c.Hint }),
		text("note", "a line under the caption", func(c *Captioning) *grammar.Text { return &c.Note }),
		text("closing", "the last line, such as the result", func(c *Captioning) *grammar.Text { return &c.Closing }),
		action("range", source.or("none", ""), "after the number of a figure, as in `(1--50)`",
			func(c *Captioning, moves string) { c.Range = &moves }).shownAs("its moves"),
		appended("caption style", "keys of `caption` in `\\sgfdiagrams`", "the font and the least width of the caption",
			func(t *Tables) *Table[page.CaptionStyle] { return t.CaptionStyle },
			func(c *Captioning) *Patch[page.CaptionStyle] { return &c.CaptionStyle }),
		appended("comment style", "keys of `comments` in `\\sgfdiagrams`", "of `\\pgfgocomment`, and of the text of an answer",
			func(t *Tables) *Table[page.CommentStyle] { return t.CommentStyle },
			func(c *Captioning) *Patch[page.CommentStyle] { return &c.CommentStyle }),
		switchKey("alone", "false", "in a layout, the board has a row to itself", func(c *Captioning) *bool { return &c.Alone }),
		switchKey("same scale", "false", "under `fit`, it shares that of the board before", func(c *Captioning) *bool { return &c.SameScale }),
	)
	return append(embed(own, func(g *Goban) *Captioning { return &g.Captioning }),
		leaf("kind", figureKind, "none", "numbers the board, before its caption", func(g *Goban) *page.Kind { return &g.Kind }),
		leaf("ref", labels, "", "a LaTeX label for that number", func(g *Goban) *string { return &g.Ref }),
		leaf("alt", source, "", "describes the board in a tagged PDF", func(g *Goban) *string { return &g.Alt }).shownAs("its stones and marks"),
	)
}

func captionStyleKeys() []key[page.CaptionStyle] {
	return keys(
		leaf("font", source, `\small`, "of the caption", func(c *page.CaptionStyle) *string { return &c.Font }),
		leaf("min width", length, "8em", "a caption wraps at the board's width, or this",
			func(c *page.CaptionStyle) *string { return &c.MinWidth }),
	)
}

func commentStyleKeys() []key[page.CommentStyle] {
	type look = page.CommentStyle
	return keys(
		leaf("font", source, "", "of the comments", func(s *look) *string { return &s.Font }).shownAs("the caption's"),
		leaf("align", oneOf[page.Alignment]("left", "right", "center", "justify"), "left", "how their lines are aligned",
			func(s *look) *page.Alignment { return &s.Align }),
		leaf("position", oneOf[page.Position]("below", "left", "right", "after"), "below",
			"`after`: following all the figures", func(s *look) *page.Position { return &s.Position }),
		leaf("width", length.or("auto", ""), "auto", "of their text; `auto`: as wide as the board, or at its side what a cell leaves", func(s *look) *string { return &s.Width }),
		leaf("sep", length, "1em", "from the board, at its side", func(s *look) *string { return &s.Sep }),
		leaf("height", length.or("none", ""), "none", "what does not fit follows the figures",
			func(s *look) *string { return &s.Height }),
	)
}
