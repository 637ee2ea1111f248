package wording

import (
	"strings"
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
	quiet := Wording{Remarks: w.Remarks, KeepsEngineText: w.KeepsEngineText, HasCodes: w.HasCodes, Headed: w.Headed, Spend: w.Spend}
	quiet.Word = func(word lang.Word) string { return string(word) }
	return len(quiet.Comment(step, page.NewParagraph)) > 0
}

// Comment returns a step's name, annotations and comment. between parts its paragraphs.
func (w Wording) Comment(step game.Step, between page.Break) page.Parts {
	var pieces []page.Parts
	if w.Remarks.Annotations {
		pieces = append(w.nameAsSentence(step), w.annotationsOf(step)...)
	}
	text := w.prose(w.AsShown(w.AuthorsText(step)), between)
	if StartsWithBlock(text) {
		return page.Join(between, page.Join(page.Space, pieces...), text)
	}
	return page.Join(page.Space, append(pieces, text)...)
}

func (w Wording) shownName(step game.Step) string {
	return clean(w.AsShown(w.edited(withoutFlags(step.Text("N", " ")))))
}

// NameOf returns the name of a step's node, or nothing.
func (w Wording) NameOf(step game.Step) page.Parts {
	if step.Get("N") == nil {
		return nil
	}
	return Quote(w.shownName(step))
}

// nameAsSentence returns it in bold, unless it stands as a heading.
func (w Wording) nameAsSentence(step game.Step) []page.Parts {
	name := w.shownName(step)
	if name == "" || w.Headed[step.Nodes[0]] {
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

// AuthorsText returns what is printed of a step's comment, before it follows the board.
func (w Wording) AuthorsText(step game.Step) string {
	comment := step.Text("C", "\n")
	if comment == "" || !w.hasRoomFor(len(comment)/skimmedAsOne) {
		return ""
	}
	comment = lineEnds.Replace(comment)
	if !w.KeepsEngineText {
		comment = analysis.AuthorsPart(comment)
	}
	if !w.Remarks.Chat {
		comment = withoutChat(comment)
	}
	if !w.hasRoomFor(len(comment)) {
		return ""
	}
	if w.HasCodes {
		comment = withoutCodes(comment)
	}
	comment = strings.Replace(comment, chatHeading, "", 1)
	comment = strings.TrimPrefix(strings.TrimSpace(comment), "// ") // as a programmer starts a remark
	return w.edited(withPlayersSpelt(withoutFlags(comment), w.Code))
}

// BytesAsUnit is how much of a record's text is as much work as a stone. Where that is
// only skimmed, as an engine's report is, skimmedAsOne bytes count as one.
const BytesAsUnit, skimmedAsOne = 10, 20

func (w Wording) hasRoomFor(bytes int) bool { return w.Spend == nil || w.Spend(bytes/BytesAsUnit) }

func (w Wording) edited(text string) string {
	if w.Edit == nil {
		return text
	}
	return w.Edit(text)
}

// Obstacles returns what keeps the printed words of a step from following the board.
func (w Wording) Obstacles(step game.Step) Rewording {
	text := w.AuthorsText(step)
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
