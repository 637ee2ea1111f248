package tex

import "gobantex/grammar"

// This file compares a scanner with a copy that has read further.

// Reaches reports whether a later copy stands in the text that s has still to read, and not in any that was pushed since.
func (s *Scanner) Reaches(later *Scanner) bool {
	piece, rest := s.current, s.rest
	for rest != later.rest && rest != nil {
		piece, rest = rest.span, rest.next
	}
	here := later.current
	isSamePiece := piece.Source == here.Source && piece.Use == here.Use && piece.End == here.End
	return rest == later.rest && isSamePiece && piece.Start <= here.Start
}

// Upto returns the text from s to a later copy that it Reaches.
func (s *Scanner) Upto(later *Scanner) grammar.Text {
	var text grammar.Text
	piece, rest := s.current, s.rest
	for rest != later.rest {
		text = appendUnlessEmpty(text, piece)
		piece, rest = rest.span, rest.next
	}
	piece.End = later.current.Start
	return appendUnlessEmpty(text, piece)
}

func appendUnlessEmpty(text grammar.Text, piece grammar.Span) grammar.Text {
	if piece.Start >= piece.End {
		return text
	}
	return append(text, piece)
}

// Bytes reads so many, or all that are left, without looking at them.
func (s *Scanner) Bytes(n int) grammar.Text {
	var text grammar.Text
	for n > 0 && s.Rest() != "" {
		piece := s.Advance(min(n, len(s.Rest())))
		text = append(text, piece)
		n -= piece.End - piece.Start
	}
	return text
}
