package wording

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/page"
)

// This file words the comment of a move.

var annotations = []struct {
	property    string
	plain, very lang.Word
}{
	{"TE", "tesuji", "very good tesuji"},
	{"BM", "bad move", "very bad move"},
	{"DO", "doubtful", "doubtful"},
	{"IT", "interesting", "interesting"},
	{"GB", "good for black", "very good for black"},
	{"GW", "good for white", "very good for white"},
	{"DM", "even", "even"},
	{"UC", "unclear", "unclear"},
}

// HasComment reports whether Comment gives anything. It warns of nothing, since the text may never be printed.
func (w Wording) HasComment(step game.Step) bool {
	quiet := Wording{Remarks: w.Remarks, KeepsEngineText: w.KeepsEngineText}
	quiet.Word = func(word lang.Word) string { return string(word) }
	return len(quiet.Comment(step, page.NewParagraph)) > 0
}

// Comment returns a step's name, annotations and comment. between parts its paragraphs.
func (w Wording) Comment(step game.Step, between page.Break) page.Parts {
	var pieces []page.Parts
	if w.Remarks.Annotations {
		pieces = append(w.nameOf(step), w.annotationsOf(step)...)
	}
	pieces = append(pieces, w.prose(w.AsShown(w.authorsText(step)), between))
	return page.Join(page.Space, pieces...)
}

// nameOf returns the name of a step's node as a sentence in bold, or nothing.
func (w Wording) nameOf(step game.Step) []page.Parts {
	name := clean(w.AsShown(step.Text("N", " ")))
	if name == "" {
		return nil
	}
	return []page.Parts{{page.Strong{Content: Quote(sentence(name))}}}
}

func (w Wording) annotationsOf(step game.Step) []page.Parts {
	var sentences []page.Parts
	for _, a := range annotations {
		p := step.Get(a.property)
		if p == nil || len(p.Values[0]) > 2 { // the Nihon Ki-in writes a title in TE
			continue
		}
		word := a.plain
		if game.Integer(p, 1) == 2 {
			word = a.very
		}
		if w.Swapped {
			word = Opposite(word)
		}
		sentences = append(sentences, page.Words(sentence(w.Word(word))).AsParts())
	}
	return sentences
}

// authorsText returns what is printed of a step's comment.
func (w Wording) authorsText(step game.Step) string {
	comment := step.Text("C", "\n")
	if !w.KeepsEngineText {
		comment = analysis.AuthorsPart(lineEnds.Replace(comment))
	}
	if !w.Remarks.Chat {
		comment = withoutChat(comment)
	}
	if w.Edit != nil {
		comment = w.Edit(lineEnds.Replace(comment))
	}
	return comment
}

// Obstacles returns what keeps the printed words of a step from following the board.
func (w Wording) Obstacles(step game.Step) Rewording {
	text := w.authorsText(step)
	if w.Remarks.Annotations {
		text = step.Text("N", " ") + "\n" + text
	}
	return w.Reword(text, w.Code)
}

// sentence ends a text with a full stop of its own script, unless it has one.
func sentence(s string) string {
	last, _ := utf8.DecodeLastRuneInString(s)
	switch {
	case strings.ContainsRune(".!?。！？", last):
		return s
	case unicode.In(last, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return s + "。"
	}
	return s + "."
}

// chatLine finds the speaker at the start of a line, and in its group a rank, as in "honinbo [3d]: ".
var chatLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*[^\s:]+( \[[^\]]*\])?: `) })

// withoutChat drops what a server has added. "Note: " looks like a speaker too, so some line must have a rank.
func withoutChat(comment string) string {
	lines := strings.Split(lineEnds.Replace(comment), "\n")
	chat := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "-- chat --" })
	if chat >= 0 {
		lines = lines[:chat]
	}
	hasRank := func(line string) bool {
		speaker := chatLine().FindStringSubmatch(line)
		return speaker != nil && speaker[1] != ""
	}
	if slices.ContainsFunc(lines, hasRank) {
		lines = slices.DeleteFunc(lines, chatLine().MatchString)
	}
	return strings.Join(lines, "\n")
}
