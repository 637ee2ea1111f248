package portable

import (
	"strings"
	"testing"

	"gobantex/cmd/gobantex/internal/pictures"
	"gobantex/expand"
	"gobantex/tikz"
)

func TestNotesAreInThePictureOrInTheText(t *testing.T) {
	const ko = `\begin{goban}\moves{A2, A1, B1, C3, A1}\end{goban}`
	for source, inText := range map[string]bool{ko: false, ko + `\pgfgomovenotes`: true} {
		file, _ := Convert(expand.Document("a.tex", []byte(source), expand.Options{Pictures: true}), pictures.NewSet(pictures.SVG, 0))
		pieces, _ := tikz.Write(file, tikz.Options{})
		text := strings.Join(pieces, "")
		hangsBelow := strings.Contains(text, `\raisebox{-`)
		if strings.Contains(text, "5~at~2") != inText || hangsBelow == inText {
			t.Errorf("%s becomes %s", source, text)
		}
	}
}
