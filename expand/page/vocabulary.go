package page

// A Vocabulary is the words that an edition for a screen adds to a document. In a phrase, a Placeholder stands for a number.
type Vocabulary struct {
	// Language is a tag such as "de".
	Language string
	// Date puts one such as "2024-03-09" in words.
	Date func(string) Words

	Black, White, Pass, Elsewhere Words
	// These name the buttons of a figure.
	Start, Previous, Next, WholeFigure Words
	// These are for problems.
	Answer, Answers, Correct, Wrong, Variation, NotCovered, TakeBack, YourMove Words
	// These are for the parts of a book. The last three are phrases.
	Contents, Index, Bibliography, Chapter, Figure, Table Words
}
