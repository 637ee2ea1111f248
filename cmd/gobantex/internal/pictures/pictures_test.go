package pictures

import (
	"bytes"
	"testing"

	"gobantex/expand"
)

func TestEachFileHoldsItsOwnBoard(t *testing.T) {
	source := `\begin{goban}[3, name = z]\stone[b]{A1}\end{goban}\begin{goban}[3]\stone[w]{B2}\end{goban}`
	document := expand.Document("a.tex", []byte(source), expand.Options{Pictures: true})
	for format, start := range map[Format]string{SVG: "<", PNG: "\x89PNG", SGF: "(;"} {
		set := NewSet(format, 72)
		for _, subject := range Of(document) {
			set.Add(subject)
		}
		files, err := set.Files()
		if err != nil {
			t.Fatal(err)
		}
		for i, name := range []string{"z.", "diagram-002."} {
			if files[i].Name != name+string(format) || !bytes.HasPrefix(files[i].Data, []byte(start)) {
				t.Errorf("file %d is %s, and holds %.20q", i, files[i].Name, files[i].Data)
			}
		}
		if bytes.Equal(files[0].Data, files[1].Data) {
			t.Errorf("both %s files are the same", format)
		}
	}
}
