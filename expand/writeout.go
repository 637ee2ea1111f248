package expand

import (
	"fmt"
	"io/fs"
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
	return rewriting{main: name, file: name, options: options}.run(data)
}

// WriteOutChapter is WriteOut for a file that a main one reads, under the settings of that. Options.Files must have the main file.
func WriteOutChapter(main, name string, data []byte, options Options) (string, *Result) {
	options.Follow = true
	return rewriting{main: main, file: name, options: options}.run(data)
}

// A rewriting is that of one file of a document.
type rewriting struct {
	main, file string
	options    Options
}

// expand reads the document, with some text in that file.
func (r rewriting) expand(text []byte, writesOut bool) *Result {
	options := r.options
	options.WriteOut = writesOut
	if r.file != r.main {
		options.Files = overlay{options.Files, r.file, text}
		text, _ = options.Files.ReadFile(r.main) // if it is gone, no command is found
	}
	return Document(r.main, text, options)
}

// An overlay has its own text for one file.
type overlay struct {
	FileReader
	name string
	text []byte
}

func (o overlay) ReadFile(name string) ([]byte, error) {
	if name == o.name {
		return o.text, nil
	}
	return o.FileReader.ReadFile(name)
}

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	folders, canList := o.FileReader.(FolderReader)
	if !canList {
		return nil, fs.ErrNotExist
	}
	return folders.ReadDir(name)
}

func (r rewriting) run(text []byte) (string, *Result) {
	const deepestMacro = 20
	original := r.expand(text, true)
	result := original
	for range deepestMacro {
		calls := r.editsOf(result, source.SpellsOut)
		if calls == nil {
			break
		}
		text = edited(text, calls)
		result = r.expand(text, true)
	}
	if result != original {
		later := slices.DeleteFunc(slices.Clone(result.Diagnostics), isHarmless)
		original.Diagnostics = append(slices.DeleteFunc(original.Diagnostics, isLeftOver), later...)
	}
	if grammar.HasErrors(original.Diagnostics) {
		return "", original
	}
	edits := r.editsOf(result, source.WritesOut)
	elsewhere := slices.IndexFunc(result.WrittenOut, func(c source.Change) bool { return c.Kind != source.Forgets && c.At.Source.Name != r.file })
	if elsewhere < 0 && !slices.ContainsFunc(original.Diagnostics, isLeftOver) {
		edits = append(edits, r.editsOf(result, source.Forgets)...)
	}
	if elsewhere >= 0 && r.file == r.main {
		at := result.WrittenOut[elsewhere].At
		d := grammar.NotWrittenOut.At(at, "this stands in another file, and goes on reading its record")
		original.Diagnostics = append(original.Diagnostics, d.WithFix("write out "+at.Source.Name+" too"))
	}
	text = edited(text, edits)
	original.Diagnostics = append(original.Diagnostics, differences(original, r.expand(text, false))...)
	return string(text), original
}

func edited(text []byte, edits []source.Edit) []byte {
	if edits == nil {
		return text
	}
	return []byte(source.Edited(edits[0].At.Source, edits))
}

func isLeftOver(d grammar.Diagnostic) bool { return d.Code == grammar.NotWrittenOut }

func isHarmless(d grammar.Diagnostic) bool { return d.Severity != grammar.Error && !isLeftOver(d) }

// editsOf returns those of one kind of change to the file.
func (r rewriting) editsOf(result *Result, kind source.ChangeKind) []source.Edit {
	var edits []source.Edit
	for _, change := range result.WrittenOut {
		if change.Kind == kind && change.At.Source.Name == r.file {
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
