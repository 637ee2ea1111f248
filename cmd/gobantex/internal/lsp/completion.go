package lsp

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.lsp.dev/protocol"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/page"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A choice is something that fits at the cursor.
type choice struct {
	text, detail, markdown string
	kind                   protocol.CompletionItemKind
}

func (s *server) completion(ctx context.Context, p *protocol.CompletionParams) ([]protocol.CompletionItem, error) {
	at, err := s.spotWhileTyping(ctx, p.TextDocument, p.Position) // an editor asks once, and then filters by what is typed
	if at == nil {
		return nil, err
	}
	choices, replaced := at.choices()
	// A brace that opens some options may well end its line.
	if p.Context.TriggerKind == protocol.CompletionTriggerKindTriggerCharacter {
		choices = slices.DeleteFunc(choices, func(c choice) bool { return c.kind == protocol.CompletionItemKindProperty })
	}
	// A client wants the range on the cursor's line, and around the cursor.
	replaced.Start = max(min(replaced.Start, at.offset), strings.LastIndexAny(at.source.Text[:at.offset], "\r\n")+1)
	if at.isTypedOn || replaced.End < at.offset || strings.ContainsAny(at.source.Text[at.offset:replaced.End], "\r\n") {
		replaced.End = at.offset
	}
	place := rangeOf(at.Analysis, at.span(replaced.Start, replaced.End))
	var items []protocol.CompletionItem
	seen := map[string]bool{"": true}
	for _, c := range choices {
		c.text = grammar.Readable(c.text)
		if seen[c.text] {
			continue
		}
		seen[c.text] = true
		item := protocol.CompletionItem{Label: c.text, Kind: c.kind, TextEdit: &protocol.TextEdit{Range: place, NewText: c.text}}
		if c.detail != "" {
			item.Detail = protocol.NewOptional(grammar.Readable(c.detail))
		}
		if c.markdown != "" {
			item.Documentation = markup(c.markdown, s.client.documentsInMarkdown)
		}
		items = append(items, item)
	}
	return items, nil
}

// choices returns those at the cursor, and the text that they replace.
func (s *spot) choices() ([]choice, grammar.Span) {
	before := s.source.Text[:s.offset]
	head := strings.TrimRightFunc(before, func(r rune) bool { return 'a' <= r && r <= 'z' })
	switch {
	case strings.HasSuffix(head, `\`):
		return s.commands(), s.span(len(head), s.offset)
	case strings.HasSuffix(head, `\begin{`):
		return values(s.Index.Environments...), s.span(len(head), s.offset)
	}
	if o, isOption := s.option(); isOption && o.value.Source != nil {
		item := o.value
		comma := strings.LastIndexByte(s.source.Text[min(item.Start, s.offset):s.offset], ',')
		if comma >= 0 && o.key.String() != "branch" {
			item = s.trimmed(item.Start+comma+1, s.offset)
		}
		return s.valuesOf(o), item
	} else if isOption {
		return s.keysOf(o), o.key
	}
	return s.arguments()
}

func (s *spot) commands() []choice {
	inGoban := false
	if i := s.BoardAt(s.cursor); i >= 0 {
		// A goban that the author's own environment leaves open has no end.
		begin, end := s.Result.Place(s.Boards[i].Begin.Outermost()), s.Result.Place(s.Boards[i].End.Outermost())
		isOpen := strings.HasPrefix(begin.String(), `\begin`) && (end.Source != begin.Source || end.Start <= begin.Start || s.cursor.Offset <= end.Start)
		inGoban = isOpen && s.cursor.Offset > begin.End
	}
	var choices []choice
	for _, word := range s.Index.Vocabulary {
		if inGoban || !word.InGoban {
			choices = append(choices, choice{text: word.Name, detail: `\` + word.Name + word.Usage, kind: protocol.CompletionItemKindFunction})
		}
	}
	return choices
}

func (s *spot) keysOf(o option) []choice {
	var choices []choice
	for _, key := range o.list.Keys() {
		for _, name := range key.Names {
			choices = append(choices, choice{name, strings.ReplaceAll(key.Value, "`", ""), referenceOf(key), protocol.CompletionItemKindProperty})
		}
		if key.Names[0] == "triangle" {
			choices = append(choices, s.defined(index.Mark)...)
		}
	}
	return choices
}

// quotedWord finds the values in a key's entry that are words, not examples.
var quotedWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`([a-zA-Z][a-z ]+|\\d+)`") })

func (s *spot) valuesOf(o option) []choice {
	key, _ := o.entry()
	var choices []choice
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

func values(words ...string) []choice {
	var choices []choice
	for _, word := range words {
		choices = append(choices, choice{text: word, kind: protocol.CompletionItemKindValue})
	}
	return choices
}

func (s *spot) defined(kind index.Kind) []choice {
	var names []string
	for _, name := range s.Index.Names {
		if name.Kind == kind && name.Defines {
			names = append(names, name.Name)
		}
	}
	return values(names...)
}

func (s *spot) boardNames() []choice {
	var names []string
	for _, b := range s.Boards {
		names = append(names, b.Name)
	}
	return values(names...)
}

// labels returns those of the numbered figures, each with its caption.
func (s *spot) labels() []choice {
	var choices []choice
	captions := s.Captions()
	for f := range page.Figures(s.Result.Main.Parts) {
		for _, label := range f.Labels {
			if f.Number.Kind != "" && !strings.HasPrefix(label, page.OwnLabel) {
				choices = append(choices, choice{text: label, detail: captions[f.Board], kind: protocol.CompletionItemKindReference})
			}
		}
	}
	return choices
}

// moves returns the numbers on the board at the cursor, or on the one before it.
func (s *spot) moves() []choice {
	i := s.BoardAt(s.cursor)
	if i < 0 {
		return nil
	}
	var choices []choice
	_, moves, _ := s.Boards[i].InOrderOfPlay()
	for _, move := range moves {
		detail := move.Player.String() + " " + source.CompressInOrder([]board.Point{move.At}, s.Boards[i].UseI)[0]
		choices = append(choices, choice{text: strconv.Itoa(move.Number), detail: detail, kind: protocol.CompletionItemKindValue})
	}
	return choices
}

// records returns the named ones, and the files under the main file's folder.
func (s *spot) records() []choice {
	choices, folder := s.defined(index.Record), path.Dir(s.Main)
	for _, name := range live.FilesIn(folder) {
		if sgf.HasExtension(name) {
			choices = append(choices, choice{text: strings.TrimPrefix(name, folder+"/"), kind: protocol.CompletionItemKindFile})
		}
	}
	return choices
}

// variationsOf returns those of a command's game, in some spelling.
func variationsOf(c *index.Command, spell func(index.Variation) string) []choice {
	if c == nil || c.Variations == nil {
		return nil
	}
	const most = 500
	variations := c.Variations()
	var choices []choice
	for _, v := range variations[:min(len(variations), most)] {
		detail := strings.TrimSuffix(fmt.Sprintf("after move %d: %s", v.After, v.Comment), ": ")
		choices = append(choices, choice{text: spell(v), detail: detail, kind: protocol.CompletionItemKindValue})
	}
	return choices
}

var usedArgument = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{([^}]*)\}`) })

// arguments returns the choices for the one that the cursor stands in, by what the command's usage calls that.
func (s *spot) arguments() ([]choice, grammar.Span) {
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
			last := piece.Start + strings.LastIndexByte(s.source.Text[piece.Start:s.offset], ',') + 1
			replaced := s.trimmed(last, s.offset+strings.IndexByte(s.source.Text[s.offset:piece.End]+",", ','))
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
	return nil, s.span(s.offset, s.offset)
}
