package session

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing/fstest"

	"gobantex/cmd/internal/assist"
	"gobantex/cmd/internal/live"
	"gobantex/cmd/internal/preview"
	"gobantex/expand/edit"
	"gobantex/expand/index"
	"gobantex/grammar"
)

// This file answers the editor: it takes each new text, and tells of the problems and of what is at the cursor.

// A place is that of the editor's cursor.
type place struct {
	File     string `json:"file"`
	Position int    `json:"position"`
}

type editAnswer struct {
	// Version is that of the preview's state.
	Version int `json:"version"`
	// Problems are those of the editor's file.
	Problems []problem `json:"problems"`
}

type problem struct {
	stretch
	Severity grammar.Severity `json:"severity"`
	Code     grammar.Code     `json:"code"`
	Message  string           `json:"message"`
	Fix      *fix             `json:"fix,omitempty"`
}

type fix struct {
	change
	Title string `json:"title"`
}

// A change puts a text in the place of a stretch.
type change struct {
	stretch
	Insert string `json:"insert"`
}

// edit takes the given files for the project's, and reads the book with the cursor at a place.
func (s *Session) edit(ctx context.Context, at place) (editAnswer, error) {
	for _, f := range s.given {
		if err := checkName(f.Name); err != nil {
			return editAnswer{}, err
		}
		s.files[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	if s.files[at.File] == nil {
		return editAnswer{}, errNoFile
	}
	text := string(s.files[at.File].Data)
	s.book.Buffers = map[string]live.Buffer{at.File: {Text: text}}
	s.analysis = s.book.Analyse(ctx)
	s.book.Memory = cmp.Or(s.analysis.Memory, s.book.Memory)
	s.display.Show(s.analysis)
	if at.Position > 0 || at.File != s.book.Main { // a book opens at its start, and not at its first board
		s.display.Follow(at.File, offsetOf(text, at.Position))
	}
	return editAnswer{s.display.Version(), s.problemsIn(at.File)}, nil
}

var errNoFile = errors.New("the editor does not have that file")

func (s *Session) problemsIn(file string) []problem {
	const most = 200 // the preview lists the rest
	problems := []problem{}
	for _, d := range s.analysis.Problems {
		for _, at := range assist.PlacesOf(s.analysis, d) {
			if at.Source.Name == file && len(problems) < most {
				problems = append(problems, s.problemAt(d, at))
			}
		}
	}
	return problems
}

func (s *Session) problemAt(d grammar.Diagnostic, at grammar.Span) problem {
	p := problem{stretch: stretchOf(at), Severity: d.Severity, Code: d.Code, Message: grammar.Readable(d.Message)}
	mend, hasFix := assist.FixOf(s.analysis, d)
	if mended := s.analysis.Place(mend.At); hasFix && mended.Source.Name == at.Source.Name {
		p.Fix = &fix{change{stretchOf(mended), mend.Text}, mend.Title}
	} else if d.Fix != "" {
		p.Message += "; " + grammar.Readable(d.Fix)
	}
	return p
}

func (s *Session) spotAt(ctx context.Context, at place) (*assist.Spot, error) {
	buffer, isOpen := s.analysis.Buffer(at.File)
	if !isOpen {
		return nil, errNoFile
	}
	return assist.SpotAt(ctx, s.analysis, at.File, offsetOf(buffer.Text, at.Position)), nil
}

type cursorQuestion struct {
	place
	// HasMoved says that the preview is to follow.
	HasMoved bool `json:"hasMoved"`
}

type cursorAnswer struct {
	Version int `json:"version"`
	// Points are those of the list at the cursor, in order. Count also has those past the first some hundred.
	Points    []point `json:"points"`
	Count     int     `json:"count"`
	IsOrdered bool    `json:"isOrdered"`
}

type point struct {
	Name string `json:"name"`
	// IsInItem says that it comes of the part of the list under the cursor.
	IsInItem bool `json:"isInItem"`
}

func (s *Session) cursor(ctx context.Context, q cursorQuestion) (cursorAnswer, error) {
	const most = 400
	at, err := s.spotAt(ctx, q.place)
	if err != nil {
		return cursorAnswer{}, err
	}
	if q.HasMoved {
		s.display.Follow(q.File, at.Offset)
	}
	answer := cursorAnswer{Version: s.display.Version(), Points: []point{}}
	if list := at.List(); list != nil {
		answer.Count, answer.IsOrdered = len(list.Points), list.IsOrdered
		for _, p := range list.Points[:min(most, len(list.Points))] {
			answer.Points = append(answer.Points, point{p.Name, p.IsInItem})
		}
	}
	return answer, nil
}

type completeAnswer struct {
	stretch
	Choices []choice `json:"choices"`
}

type choice struct {
	Text    string      `json:"text"`
	Detail  string      `json:"detail"`
	Meaning string      `json:"meaning"`
	Kind    assist.Kind `json:"kind"`
}

func (s *Session) complete(ctx context.Context, q place) (completeAnswer, error) {
	at, err := s.spotAt(ctx, q)
	if err != nil {
		return completeAnswer{}, err
	}
	choices, replaced := at.Choices()
	answer := completeAnswer{stretchOf(replaced), []choice{}}
	for _, c := range choices {
		answer.Choices = append(answer.Choices, choice{c.Text, c.Detail, withoutMarkdown(c.Key.Meaning), c.Kind})
	}
	return answer, nil
}

func withoutMarkdown(text string) string {
	return strings.NewReplacer("`", "", `\|`, "|").Replace(text)
}

type explainAnswer struct {
	stretch
	// Lines are none unless a key is at the place.
	Lines []string `json:"lines"`
}

func (s *Session) explain(ctx context.Context, q place) (explainAnswer, error) {
	at, err := s.spotAt(ctx, q)
	if err != nil {
		return explainAnswer{}, err
	}
	key, span, isKey := at.Key()
	if !isKey {
		return explainAnswer{Lines: []string{}}, nil
	}
	return explainAnswer{stretchOf(span), linesOf(key)}, nil
}

func linesOf(key index.Key) []string {
	lines := []string{withoutMarkdown(strings.TrimSuffix(strings.Join(key.Names, ", ")+" = "+key.Value, " = "))}
	if key.Meaning != "" {
		lines = append(lines, withoutMarkdown(key.Meaning))
	}
	if key.Initial != "" {
		lines = append(lines, "Initially: "+key.Initial)
	}
	return lines
}

// A wish is what the editor is to do for a click: to open a file, and there to make some changes or select a stretch. It is a preview.Editor.
type wish struct {
	File      string   `json:"file"`
	Changes   []change `json:"changes,omitempty"`
	Selection *stretch `json:"selection,omitempty"`
}

func (w *wish) Reveal(_ context.Context, a *live.Analysis, span grammar.Span) error {
	if !assist.IsInFile(a, span) {
		return errors.New("this stands in no file")
	}
	at := a.Place(span)
	w.File, w.Selection = at.Source.Name, new(stretchOf(at))
	return nil
}

func (w *wish) Apply(_ context.Context, _ *live.Analysis, e edit.Edit) error {
	w.File = e.Source.Name
	for _, c := range e.Changes {
		w.Changes = append(w.Changes, change{stretchOf(grammar.Span{Source: e.Source, Start: c.Start, End: c.End}), c.Text})
	}
	return nil
}

// withWish puts that in the place of the preview's own answer, which says nothing.
func (s *Session) withWish(status preview.Status, text []byte) (preview.Status, []byte) {
	if status == preview.Answered {
		text, _ = json.Marshal(s.wish) // plain data cannot fail
	}
	return status, text
}
