package assist

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A Choice is something that fits at the cursor.
type Choice struct {
	Text, Detail string
	// Key is the entry in the reference, for a choice of that kind.
	Key  index.Key
	Kind Kind
}

// A Kind is what a Choice is.
type Kind string

// The kinds.
const (
	Command Kind = "command"
	Key     Kind = "key"
	Value   Kind = "value"
	Label   Kind = "label"
	File    Kind = "file"
)

// Choices returns those at the cursor, each once, and the text that they replace. That lies on the cursor's line, and around the cursor.
func (s *Spot) Choices() ([]Choice, grammar.Span) {
	all, replaced := s.choices()
	replaced.Start = max(min(replaced.Start, s.Offset), strings.LastIndexAny(s.Source.Text[:s.Offset], "\r\n")+1)
	if replaced.End < s.Offset || strings.ContainsAny(s.Source.Text[s.Offset:replaced.End], "\r\n") {
		replaced.End = s.Offset
	}
	var choices []Choice
	seen := map[string]bool{"": true}
	for _, c := range all {
		c.Text, c.Detail = grammar.Readable(c.Text), grammar.Readable(c.Detail)
		if !seen[c.Text] {
			seen[c.Text], choices = true, append(choices, c)
		}
	}
	return choices, s.span(replaced.Start, replaced.End)
}

// choices returns those at the cursor, and the text that they replace.
func (s *Spot) choices() ([]Choice, grammar.Span) {
	before := s.Source.Text[:s.Offset]
	head := strings.TrimRightFunc(before, func(r rune) bool { return 'a' <= r && r <= 'z' })
	switch {
	case strings.HasSuffix(head, `\`):
		return s.commands(), s.span(len(head), s.Offset)
	case strings.HasSuffix(head, `\begin{`):
		return values(s.Index.Environments...), s.span(len(head), s.Offset)
	}
	if o, isOption := s.option(); isOption && o.value.Source != nil {
		item := o.value
		comma := strings.LastIndexByte(s.Source.Text[min(item.Start, s.Offset):s.Offset], ',')
		if comma >= 0 && o.key.String() != "branch" {
			item = s.trimmed(item.Start+comma+1, s.Offset)
		}
		return s.valuesOf(o), item
	} else if isOption {
		return s.keysOf(o), o.key
	}
	return s.arguments()
}

func (s *Spot) commands() []Choice {
	inGoban := false
	if i := s.BoardAt(s.Caret); i >= 0 {
		// A goban that the author's own environment leaves open has no end.
		begin, end := s.Result.Place(s.Boards[i].Begin.Outermost()), s.Result.Place(s.Boards[i].End.Outermost())
		isOpen := strings.HasPrefix(begin.String(), `\begin`) && (end.Source != begin.Source || end.Start <= begin.Start || s.Caret.Offset <= end.Start)
		inGoban = isOpen && s.Caret.Offset > begin.End
	}
	var choices []Choice
	for _, word := range s.Index.Vocabulary {
		if inGoban || !word.InGoban {
			choices = append(choices, Choice{Text: word.Name, Detail: `\` + word.Name + word.Usage, Kind: Command})
		}
	}
	return choices
}

func (s *Spot) keysOf(o option) []Choice {
	var choices []Choice
	for _, key := range o.list.Keys() {
		for _, name := range key.Names {
			choices = append(choices, Choice{Text: name, Detail: strings.ReplaceAll(key.Value, "`", ""), Key: key, Kind: Key})
		}
		if key.Names[0] == "triangle" {
			choices = append(choices, s.defined(index.Mark)...)
		}
	}
	return choices
}

// quotedWord finds the values in a key's entry that are words, not examples.
var quotedWord = grammar.Pattern("`([a-zA-Z][a-z ]+|\\d+)`")

func (s *Spot) valuesOf(o option) []Choice {
	key, _ := o.entry()
	var choices []Choice
	switch name := o.key.String(); {
	case strings.HasSuffix(name, "profile") || name == "from" && key.Value == "name":
		choices = append(values(s.Index.Profiles...), s.defined(index.Profile)...)
	case name == "resume" && strings.Contains(o.value.String(), ","):
		return values("to", "numbers", "marks", "territory")
	case name == "resume":
		return append(s.boardNames(), values("to")...)
	case name == "board":
		return s.boardNames()
	case name == "branch":
		return variationsOf(o.list.Command, func(v index.Variation) string { return v.Branch })
	case name == "sgf size" || name == "sgf view":
		return s.records()
	case name == "variation" || name == "paths":
		return variationsOf(o.list.Command, func(v index.Variation) string { return v.Path })
	case strings.HasPrefix(key.Value, "switch"):
		choices = values("true", "false")
	}
	for _, match := range quotedWord().FindAllStringSubmatch(key.Value, -1) {
		choices = append(choices, values(match[1])...)
	}
	return choices
}

func values(words ...string) []Choice {
	var choices []Choice
	for _, word := range words {
		choices = append(choices, Choice{Text: word, Kind: Value})
	}
	return choices
}

func (s *Spot) defined(kind index.Kind) []Choice {
	var names []string
	for _, name := range s.Index.Names {
		if name.Kind == kind && name.Defines {
			names = append(names, name.Name)
		}
	}
	return values(names...)
}

func (s *Spot) boardNames() []Choice {
	var names []string
	for _, b := range s.Boards {
		names = append(names, b.Name)
	}
	return values(names...)
}

// labels returns those of the numbered figures, each with its caption.
func (s *Spot) labels() []Choice {
	var choices []Choice
	captions := s.Captions()
	for f := range page.Figures(s.Result.Main.Parts) {
		for _, label := range f.Labels {
			if f.Number.Kind != "" && !strings.HasPrefix(label, page.OwnLabel) {
				choices = append(choices, Choice{Text: label, Detail: captions[f.Board], Kind: Label})
			}
		}
	}
	return choices
}

// moves returns the numbers on the board at the cursor, or on the one before it.
func (s *Spot) moves() []Choice {
	i := s.BoardAt(s.Caret)
	if i < 0 {
		return nil
	}
	var choices []Choice
	_, moves, _ := s.Boards[i].InOrderOfPlay()
	for _, move := range moves {
		detail := move.Player.String() + " " + source.CompressInOrder([]board.Point{move.At}, s.Boards[i].UseI)[0]
		choices = append(choices, Choice{Text: strconv.Itoa(move.Number), Detail: detail, Kind: Value})
	}
	return choices
}

// records returns the named ones, and the files under the main file's folder.
func (s *Spot) records() []Choice {
	choices, folder := s.defined(index.Record), path.Dir(s.Main)
	for _, name := range s.Neighbours() {
		if sgf.HasExtension(name) {
			choices = append(choices, Choice{Text: strings.TrimPrefix(name, folder+"/"), Kind: File})
		}
	}
	return choices
}

// variationsOf returns those of a command's game, in some spelling.
func variationsOf(c *index.Command, spell func(index.Variation) string) []Choice {
	if c == nil || c.Variations == nil {
		return nil
	}
	const most = 500
	variations := c.Variations()
	var choices []Choice
	for _, v := range variations[:min(len(variations), most)] {
		detail := strings.TrimSuffix(fmt.Sprintf("after move %d: %s", v.After, v.Comment), ": ")
		choices = append(choices, Choice{Text: spell(v), Detail: detail, Kind: Value})
	}
	return choices
}

var usedArgument = grammar.Pattern(`\{([^}]*)\}`)

// arguments returns the choices for the one that the cursor stands in, by what the command's usage calls that.
func (s *Spot) arguments() ([]Choice, grammar.Span) {
	for _, c := range s.Index.Commands {
		for i, argument := range c.Arguments {
			piece, isAround := s.surrounds(argument)
			word := slices.IndexFunc(s.Index.Vocabulary, func(w index.Word) bool { return isAround && w.Name == c.Name })
			if word < 0 {
				continue
			}
			roles := usedArgument().FindAllStringSubmatch(s.Index.Vocabulary[word].Usage, -1)
			if roles[min(i, len(roles)-1)][1] == "text" { // a command inside it may have choices
				continue
			}
			last := piece.Start + strings.LastIndexByte(s.Source.Text[piece.Start:s.Offset], ',') + 1
			replaced := s.trimmed(last, s.Offset+strings.IndexByte(s.Source.Text[s.Offset:piece.End]+",", ','))
			switch role := roles[min(i, len(roles)-1)][1]; {
			case strings.HasPrefix(role, "file"):
				return s.records(), replaced
			case role == "name" && c.Name == "pgfgoview":
				return s.boardNames(), replaced
			case role == "labels":
				return s.labels(), replaced
			case role == "number":
				return s.moves(), replaced
			case role == "player" || role == "b":
				return values("black", "white"), replaced
			}
		}
	}
	return nil, s.span(s.Offset, s.Offset)
}
