package expand

import (
	"fmt"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/source"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// WriteOut returns a document in which each command that reads a game record has become boards and text
// in the dialect. The files that it reads stay as they are. The Result is that of the
// document as it was, with the diagnostics of writing it out. If those hold an error, the text is empty.
func WriteOut(name string, data []byte, options Options) (string, *Result) {
	options.WriteOut = true
	original := Document(name, data, options)
	text, diagnostics := writtenOut(original, options)
	original.Diagnostics = diagnostics
	return text, original
}

func writtenOut(original *Result, options Options) (string, []grammar.Diagnostic) {
	const deepestMacro = 20
	name := original.Main.Source.Name
	result, diagnostics := original, original.Diagnostics
	for range deepestMacro {
		calls := editsOf(result, source.SpellsOut)
		if calls == nil {
			break
		}
		result = Document(name, []byte(source.Edited(result.Main.Source, calls)), options)
		diagnostics = slices.DeleteFunc(slices.Clone(original.Diagnostics), isLeftOver)
		diagnostics = append(diagnostics, slices.DeleteFunc(slices.Clone(result.Diagnostics), isHarmless)...)
	}
	if grammar.HasErrors(diagnostics) {
		return "", diagnostics
	}
	edits := editsOf(result, source.WritesOut)
	elsewhere := slices.IndexFunc(result.WrittenOut, func(c source.Change) bool {
		return c.Kind != source.Forgets && c.At.Source != result.Main.Source
	})
	if elsewhere >= 0 {
		at := result.WrittenOut[elsewhere].At
		d := grammar.NotWrittenOut.At(at, "this stands in another file, and goes on reading its record")
		diagnostics = append(diagnostics, d.WithFix("write out "+at.Source.Name+" too"))
	}
	if !slices.ContainsFunc(diagnostics, isLeftOver) {
		edits = append(edits, editsOf(result, source.Forgets)...)
	}
	text := source.Edited(result.Main.Source, edits)
	options.WriteOut = false
	return text, append(diagnostics, differences(original, Document(name, []byte(text), options))...)
}

func isLeftOver(d grammar.Diagnostic) bool { return d.Code == grammar.NotWrittenOut }

func isHarmless(d grammar.Diagnostic) bool { return d.Severity != grammar.Error && !isLeftOver(d) }

// editsOf returns those of one kind of change to the main file.
func editsOf(result *Result, kind source.ChangeKind) []source.Edit {
	var edits []source.Edit
	for _, change := range result.WrittenOut {
		if change.Kind == kind && change.At.Source == result.Main.Source {
			edits = append(edits, change.Edits...)
		}
	}
	return edits
}

// differences warns if a document that has been written out has an error, or a board that shows something else.
func differences(original, written *Result) []grammar.Diagnostic {
	const fix = "look at it in the result"
	for _, d := range written.Diagnostics {
		if d.Severity == grammar.Error {
			return []grammar.Diagnostic{grammar.NotWrittenOut.At(d.At, "written out, this has an error: "+d.Message).WithFix(fix)}
		}
	}
	for i, b := range original.Boards {
		if i >= len(written.Boards) || !slices.Equal(shownBy(b), shownBy(written.Boards[i])) {
			message := fmt.Sprintf("written out, board %d of the document is not quite the same", i+1)
			return []grammar.Diagnostic{grammar.NotWrittenOut.At(b.Begin, message).WithFix(fix)}
		}
	}
	return nil
}

// shownBy lists what a reader sees on a board, in an order that does not depend on its source.
func shownBy(b *board.Board) []string {
	shown := []string{fmt.Sprint(b.Size, b.Window, len(b.Blank))}
	for _, stone := range b.TopStones() {
		shown = append(shown, fmt.Sprint(stone.At, stone.Player, stone.Number, stone.Prisoner))
	}
	for item := range board.Walk(b.Items) {
		switch item := item.(type) {
		case *board.Mark:
			shown = append(shown, fmt.Sprint(item.At, item.Style.Shape, tex.Unflagged(item.Text), item.Aside))
		case *board.Arrow:
			shown = append(shown, fmt.Sprint(item.From, item.To))
		}
	}
	for _, note := range slices.Concat(b.Notes, b.Elsewhere) {
		shown = append(shown, fmt.Sprint(note.Move.Number, note.Move.At, note.Letter))
	}
	slices.Sort(shown)
	return shown
}
