package starter

import (
	"strings"
	"testing"
)

func TestNoCommentAsksForTheBareEngine(t *testing.T) {
	for language, start := range map[string]string{"en": `\documentclass`, "ja": "% !LW recipe = latexmk (lualatex)\n"} {
		text := Write(nil, Options{Language: language}).Text
		if !strings.HasPrefix(text, start) || strings.Contains(text, "!TeX") {
			t.Errorf("the document is\n%s", text)
		}
	}
}
