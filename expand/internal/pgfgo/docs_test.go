package pgfgo

import (
	"os"
	"strings"
	"testing"

	"gobantex/expand/internal/host"
)

func TestEveryCommandIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	// Now each name stands between backquotes, whether it was written `\name[o]` or `\begin{name}`.
	text := strings.NewReplacer("[", "`", "{", "`", "}", "`", "`\\", "`").Replace(string(page))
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
			t.Errorf("docs/commands.md lacks %s", name)
		}
	}
}
