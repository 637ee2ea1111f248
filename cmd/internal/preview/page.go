package preview

import (
	"embed"
	"strings"
)

//go:embed page
var pageFiles embed.FS

// scripts become one module, in this order and without their imports. So no two may have a name in common.
var scripts = []string{"server.js", "dom.js", "board.js", "tools.js", "pages.js", "saving.js", "navigation.js", "status.js", "main.js"}

// Page returns the page with its style and its script, so that an editor can show it as one text. nonce allows those two to run.
func Page(nonce string) string {
	file := func(name string) string {
		data, _ := pageFiles.ReadFile("page/" + name) // it is built in
		return string(data)
	}
	var script strings.Builder
	for _, name := range scripts {
		for line := range strings.Lines(file(name)) {
			if !strings.HasPrefix(line, "import ") {
				script.WriteString(line)
			}
		}
	}
	filling := strings.NewReplacer("NONCE", nonce, "/* style.css */", file("style.css"), "/* the scripts */", script.String())
	return filling.Replace(file("index.html"))
}
