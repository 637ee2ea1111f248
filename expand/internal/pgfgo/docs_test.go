package pgfgo

import (
	"os"
	"strings"
	"testing"

	"gobantex/expand/internal/host"
)

func TestEveryCommandIsDocumented(t *testing.T) {
	var pages string
	for _, name := range []string{"commands.md", "older.md"} {
		page, err := os.ReadFile("../../../docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		pages += string(page)
	}
	// Now each name stands between backquotes, whether it was written `\name[o]` or `\begin{name}`.
	text := strings.NewReplacer("[", "`", "{", "`", "}", "`", "`\\", "`").Replace(pages)
	p := Install(host.New(t.Context(), host.Options{}), Options{})
	var names []string
	for _, command := range p.commands() {
		names = append(names, command.Name)
	}
	for _, environment := range p.environments() {
		names = append(names, environment.Name)
	}
	for _, name := range names {
		if !strings.Contains(text, "`"+name+"`") {
			t.Errorf("the pages of commands lack %s", name)
		}
	}
}
