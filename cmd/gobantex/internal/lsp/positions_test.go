package lsp

import (
	"testing"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"gobantex/grammar"
)

func TestPositionsCountLinesOfAnyEndAndUnitsOfUTF16(t *testing.T) {
	source := &grammar.Source{Text: "a😀é\r\nb\rc\n\nd"}
	for offset, p := range map[int]protocol.Position{
		0: {}, 1: {Character: 1}, 5: {Character: 3}, 7: {Character: 4},
		9: {Line: 1}, 11: {Line: 2}, 13: {Line: 3}, 15: {Line: 4, Character: 1},
	} {
		there, back := positionOf(source, offset, true), offsetOf(source.Text, p)
		if there != p || back != offset {
			t.Errorf("%d goes to %v, and %v to %d", offset, there, p, back)
		}
	}
	for p, want := range map[protocol.Position]int{{Character: 99}: 7, {Line: 2, Character: 99}: 12, {Line: 99}: 15} {
		got := offsetOf(source.Text, p)
		if got != want {
			t.Errorf("%v is clamped to %d, want %d", p, got, want)
		}
	}
}

func TestOnlyABufferShowsItsByteOrderMark(t *testing.T) {
	source := &grammar.Source{Text: grammar.ByteOrderMark + "ab"}
	onDisk, inBuffer := positionOf(source, 4, false), positionOf(source, 4, true)
	if onDisk.Character != 1 || inBuffer.Character != 2 {
		t.Errorf("the b is at %v on disk and at %v in a buffer", onDisk, inBuffer)
	}
}

func TestABufferThatIsNoFileKeepsItsURI(t *testing.T) {
	for _, u := range []uri.URI{"untitled:Untitled-1", uri.File(t.TempDir() + "/a b.tex")} {
		got := uriOf(pathOf(u))
		if got != u {
			t.Errorf("%s becomes %s", u, got)
		}
	}
}
