package preview

import (
	"context"
	"errors"
	"hash/crc32"
	"strings"
	"sync"

	"gobantex/expand/edit"
	"gobantex/grammar"
)

// This file undoes clicks and redoes them. The editor's own undo cannot be reached from the page, so each is one more edit.

type history struct {
	mutex        sync.Mutex
	done, undone []step
}

// A step leads from one text of a file to another.
type step struct {
	path string
	// checksum is that of the text that it starts from, and change leads to the other.
	checksum uint32
	change   edit.Change
}

// note remembers the way back from an edit. wasOpen says that its text is that of a buffer, and not of the disk.
func (h *history) note(e edit.Edit, wasOpen bool) {
	first, last := e.Changes[0], e.Changes[len(e.Changes)-1]
	whole := edit.Change{Start: first.Start, End: last.End}
	for i, c := range e.Changes {
		whole.Text += c.Text
		if i+1 < len(e.Changes) {
			whole.Text += e.Source.Text[c.End:e.Changes[i+1].Start]
		}
	}
	text := e.Source.Text
	if !wasOpen && strings.HasPrefix(text, grammar.ByteOrderMark) { // which an editor hides
		text = text[len(grammar.ByteOrderMark):]
		whole.Start, whole.End = whole.Start-len(grammar.ByteOrderMark), whole.End-len(grammar.ByteOrderMark)
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.done, h.undone = append(h.done, wayBack(e.Source.Name, text, whole)), nil
}

// wayBack returns the step that undoes a change to a text.
func wayBack(path, text string, c edit.Change) step {
	changed := text[:c.Start] + c.Text + text[c.End:]
	back := edit.Change{Start: c.Start, End: c.Start + len(c.Text), Text: strings.Clone(text[c.Start:c.End])}
	return step{path, crc32.ChecksumIEEE([]byte(changed)), back}
}

type undoQuestion struct {
	IsRedo bool `json:"isRedo"`
}

func (d *Display) undo(ctx context.Context, q undoQuestion) (struct{}, error) {
	h := &d.history
	h.mutex.Lock()
	defer h.mutex.Unlock()
	from, to, verb := &h.done, &h.undone, "undo"
	if q.IsRedo {
		from, to, verb = to, from, "redo"
	}
	if len(*from) == 0 {
		return struct{}{}, errors.New("there is no click to " + verb)
	}
	v, _ := d.current()
	// The latest steps may have been undone in the editor. One that starts from the very text of now is right in any case.
	for i := len(*from) - 1; i >= 0 && (*from)[i].path == (*from)[len(*from)-1].path; i-- {
		next := (*from)[i]
		buffer, isOpen := v.latest.Buffer(next.path)
		if !isOpen || crc32.ChecksumIEEE([]byte(buffer.Text)) != next.checksum {
			continue
		}
		source := &grammar.Source{Name: next.path, Text: buffer.Text}
		if err := d.editor.Apply(ctx, v.latest.Analysis, edit.Edit{Source: source, Changes: []edit.Change{next.change}}); err != nil {
			return struct{}{}, err
		}
		*from, *to = (*from)[:i], append(*to, wayBack(next.path, buffer.Text, next.change))
		return struct{}{}, nil
	}
	return struct{}{}, errors.New("the text has been edited since that click; " + verb + " it in the editor")
}
