package source

import (
	"fmt"
	"strings"

	"gobantex/expand/page"
	"gobantex/grammar/tex"
)

// This file writes the text of a record as LaTeX, with no command that LaTeX lacks.

// Text returns the source of a comment or a fact, on one line. It leaves out what only a page
// can hold, such as a stone or a reference. It flags the doubtful characters of the alphabet,
// which may be nil for UTF-8 without any.
func Text(parts page.Parts, alphabet *page.Alphabet) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case page.Text:
			escaped := tex.Escape(part.Plain)
			if alphabet != nil {
				escaped = alphabet.Doubtful.Flagged(escaped)
			}
			if part.IsProse && (alphabet == nil || alphabet.Encoding == nil) {
				escaped = quotationMarks.Replace(escaped)
			}
			text.WriteString(alphabet.Encode(fitted(escaped, part)))
		case page.Words:
			text.WriteString(string(part))
		case page.Strong:
			text.WriteString(`\textbf{` + Text(part.Content, alphabet) + "}")
		case page.Emphasis:
			text.WriteString(`\emph{` + Text(part.Content, alphabet) + "}")
		case page.Break:
			text.WriteString(Break(part))
		}
	}
	return text.String()
}

// quotationMarks spells them as an author would.
var quotationMarks = strings.NewReplacer(`\textquotedblleft{}`, "“", `\textquotedblright{}`, "”", "\\textquoteleft{}`", "‘`", `\textquoteleft{}`, "`")

// fitted gives the escaped form of a text the dashes and the places to break that it asks for.
func fitted(escaped string, text page.Text) string {
	if text.IsProse {
		escaped = tex.Breakable(escaped)
	}
	if text.HasDashes {
		escaped = tex.WithDashes(escaped)
	}
	return escaped
}

// Break returns the source of one. \endgraf is \par, but may stand in any argument, and does nothing in a box.
func Break(b page.Break) string {
	return [...]string{
		page.NewLine:         ` \endgraf\noindent `,
		page.NewParagraph:    ` \endgraf `,
		page.SpacedParagraph: ` \endgraf\ifvmode\smallskip\fi `,
	}[b]
}

// Address returns one of the web as the argument of \href, which may stand in any other argument.
func Address(address string) string {
	var spelt strings.Builder
	for _, c := range []byte(address) {
		switch {
		case strings.IndexByte("#%&", c) >= 0:
			spelt.WriteString(`\` + string(c))
		case c <= ' ' || c > 'z' || strings.IndexByte("\"$<>[\\]^`", c) >= 0:
			fmt.Fprintf(&spelt, `\%%%02X`, c)
		default:
			spelt.WriteByte(c)
		}
	}
	return spelt.String()
}
