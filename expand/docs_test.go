package expand

import (
	"os"
	"strings"
	"testing"

	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
)

func TestEveryCommandIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	names := []string{"pgfgosgf"}
	for name, b := range builtins() {
		if b.effects&(macro.Draws|macro.Rewrites) != 0 {
			names = append(names, strings.TrimPrefix(name, "end"))
		}
	}
	for name := range dialect.Commands {
		names = append(names, name)
	}
	for _, name := range names {
		if !strings.Contains(strings.NewReplacer("[", "`", "{", "`", "}", "`", "`\\", "`").Replace(string(page)), "`"+name+"`") {
			t.Errorf("docs/commands.md lacks %s", name)
		}
	}
}
