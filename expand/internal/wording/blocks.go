package wording

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/page"
)

// This file makes paragraphs, headings and lists of the lines of a comment.

// linesOf returns those of a comment, each in the role that its neighbours allow.
func linesOf(comment string) []line {
	var lines []line
	for _, paragraph := range paragraphsOf(comment) {
		startsParagraph := true
		for _, written := range paragraph {
			written = clean(written)
			if written == "" {
				continue
			}
			l := readLine(written)
			l.startsParagraph, startsParagraph = startsParagraph, false
			lines = append(lines, l)
		}
	}
	for i, l := range lines { // other numbers are those of moves
		if l.number > 1 && (i == 0 || lines[i-1].number != l.number-1) {
			lines[i] = line{written: l.written, content: l.written, startsParagraph: l.startsParagraph}
		}
	}
	settled := slices.Clone(lines)
	for i, l := range lines {
		var above, below line
		if i > 0 {
			above = lines[i-1]
		}
		if i+1 < len(lines) {
			below = lines[i+1]
		}
		settled[i] = l.between(above, below)
	}
	return slices.DeleteFunc(settled, func(l line) bool { return l.role == ruleLine })
}

// between returns a line as it reads between two others, which are zero at the ends of the comment.
func (l line) between(above, below line) line {
	isUnderlined := below.role == ruleLine && !below.startsParagraph && (l.startsParagraph || above.role == ruleLine)
	switch {
	case l.role == plainLine && isUnderlined && isTitle(l.content):
		l.role = headingLine
	case l.role == titleLine && above.role != titleLine && below.role != titleLine && isTitle(l.content) && (below.written != "" || startsWithLetter(l.content)):
		l.role = headingLine
	case l.role == titleLine, l.role == itemLine && !l.followsItem(above) && !below.followsItem(l):
		l.role, l.content = plainLine, l.written
	}
	l.startsParagraph = l.startsParagraph || above.role == ruleLine
	return l
}

// followsItem reports whether a line is the next item of another's list.
func (l line) followsItem(other line) bool {
	return l.role == itemLine && other.role == itemLine && (l.number == 0 && other.number == 0 || other.number > 0 && l.number == other.number+1)
}

func startsWithLetter(words string) bool {
	first, _ := utf8.DecodeRuneInString(words)
	return unicode.IsLetter(first)
}

// isTitle reports whether some words are few, and no sentence.
func isTitle(words string) bool {
	const longest = 70
	first, _ := utf8.DecodeRuneInString(words)
	last, _ := utf8.DecodeLastRuneInString(words)
	return utf8.RuneCountInString(words) <= longest && !unicode.IsLower(first) && !strings.ContainsRune(".,;。、，", last)
}

// prose is Quote for a text with paragraphs, lines and Markdown. between parts the paragraphs.
func (w Wording) prose(text string, between page.Break) page.Parts {
	if text == "" {
		return nil
	}
	var parts page.Parts
	for _, l := range linesOf(text) {
		var previous page.Part
		if len(parts) > 0 {
			previous = parts[len(parts)-1]
		}
		next := w.partsOf(l)
		list, followsList := previous.(page.List)
		item, isItem := next[0].(page.List)
		switch {
		case followsList && isItem && list.IsNumbered == item.IsNumbered && l.number != 1:
			list.Items = append(list.Items, item.Items...)
			parts[len(parts)-1] = list
			continue
		case previous == nil:
		case followsList && !isBlock(next[0]):
			parts = append(parts, page.NewLine)
		case l.startsParagraph || isBlock(previous) || isBlock(next[0]):
			parts = append(parts, between)
		default:
			parts = append(parts, page.NewLine)
		}
		parts = append(parts, next...)
	}
	return parts
}

// partsOf returns a line. Only a chapter has blocks: other text may stand in a caption or an argument.
func (w Wording) partsOf(l line) page.Parts {
	content := inlines(page.Text{IsProse: true, HasDashes: w.IsChapter}, l.content)
	switch {
	case l.role == headingLine && w.IsChapter:
		return page.Parts{page.Heading{Content: content}}
	case l.role == headingLine:
		return page.Parts{page.Strong{Content: content}}
	case l.role == itemLine && w.IsChapter:
		return page.Parts{page.List{Items: []page.Parts{content}, IsNumbered: l.number > 0}}
	case l.role == itemLine && l.number > 0:
		return inlines(page.Text{IsProse: true}, l.written)
	case l.role == itemLine:
		return append(page.Parts{page.Text{Plain: "•"}, page.Tie}, content...)
	}
	return content
}

func isBlock(part page.Part) bool {
	switch part.(type) {
	case page.Heading, page.List:
		return true
	}
	return false
}

// StartsWithBlock reports whether some text starts with a heading or a list, before which nothing can stand on the line.
func StartsWithBlock(text page.Parts) bool { return len(text) > 0 && isBlock(text[0]) }

// Opened returns a text with some words at its start, which is within a heading or the first item of a list.
func Opened(words, text page.Parts) page.Parts {
	if len(text) == 0 {
		return words
	}
	switch block := text[0].(type) {
	case page.Heading:
		block.Content = slices.Concat(words, block.Content)
		return slices.Concat(page.Parts{block}, text[1:])
	case page.List:
		block.Items = slices.Concat([]page.Parts{slices.Concat(words, block.Items[0])}, block.Items[1:])
		return slices.Concat(page.Parts{block}, text[1:])
	}
	return slices.Concat(words, text)
}

// Continued returns some text so that another sentence can follow it: its own last one has its stop, and a blank comes after that.
func Continued(text page.Parts) page.Parts {
	if len(text) == 0 {
		return nil
	}
	text = slices.Clip(text)
	if isBlock(text[len(text)-1]) {
		return append(text, page.NewLine)
	}
	var last page.Part
	for part := range page.Walk(text[len(text)-1:]) {
		last = part
	}
	words, _ := last.(page.Words)
	if words == page.Tie || words == page.Space {
		return text
	}
	quoted, _ := last.(page.Text)
	end, _ := utf8.DecodeLastRuneInString(quoted.Plain)
	if !quoted.IsAddress && (unicode.IsLetter(end) || unicode.IsDigit(end)) {
		text = append(text, page.Text{Plain: strings.TrimPrefix(sentence(quoted.Plain), quoted.Plain)})
	}
	return append(text, page.Space)
}
