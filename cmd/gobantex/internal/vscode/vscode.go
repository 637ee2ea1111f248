// Package vscode adds gobantex to a project's Visual Studio Code settings,
// keeping all that is there, comments included.
package vscode

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"

	"gobantex/grammar"
)

const task = `{
	"label": "gobantex: build",
	"type": "process",
	"command": "latexmk",
	"args": ["-synctex=1", "-interaction=nonstopmode", "-file-line-error", "${relativeFile}"],
	"group": "build",
	"problemMatcher": [
		{
			"owner": "gobantex",
			"fileLocation": ["autoDetect", "${workspaceFolder}"],
			"pattern": {
				"regexp": "^(.+?):(\\d+):(\\d+): (warning|error): (.*) \\[([a-z-]+)\\]$",
				"file": 1, "line": 2, "column": 3, "severity": 4, "message": 5, "code": 6
			}
		},
		{
			"owner": "latex",
			"severity": "error",
			"fileLocation": ["autoDetect", "${workspaceFolder}"],
			"pattern": {"regexp": "^([^:\\n]+\\.(?:tex|sty|cls)):(\\d+): (.*)$", "file": 1, "line": 2, "message": 3}
		}
	]
}`

// recipe returns one for LaTeX Workshop. Its tool stands inside it, since a list of tools would hide the built-in ones.
func recipe(name, engineOption string) string {
	return `{"name": "` + name + `", "tools": [{
	"name": "` + name + `",
	"command": "latexmk",
	"args": [` + engineOption + `"-synctex=1", "-interaction=nonstopmode", "-file-line-error", "-outdir=%OUTDIR%", "%DOC%"]
}]}`
}

// A document is a settings file being edited.
type document struct {
	root hujson.Value
	*hujson.Object
	mark []byte
}

func parse(data []byte, empty string) (*document, error) {
	d := &document{}
	if rest, marked := bytes.CutPrefix(data, []byte(grammar.ByteOrderMark)); marked {
		d.mark, data = []byte(grammar.ByteOrderMark), rest
	}
	root, err := hujson.Parse(data)
	if err != nil {
		// A file of nothing but comments is valid to the editor.
		root, _ = hujson.Parse([]byte(strings.TrimLeft(string(data)+"\n", "\n") + empty + "\n"))
		if root.Value == nil || bytes.ContainsRune(data, '{') {
			return nil, err
		}
	}
	var ok bool
	d.Object, ok = root.Value.(*hujson.Object)
	if !ok {
		return nil, errors.New("it is not a JSON object")
	}
	d.root = root
	return d, nil
}

func (d *document) find(key string) *hujson.Value {
	for i := range d.Members {
		if name, ok := d.Members[i].Name.Value.(hujson.Literal); ok && name.String() == key {
			return &d.Members[i].Value
		}
	}
	return nil
}

// add appends an element to the array under a key, unless one there has its name.
func (d *document) add(key, name, element string) error {
	if d.find(key) == nil {
		d.Members = append(d.Members, hujson.ObjectMember{
			Name:  hujson.Value{BeforeExtra: append(bytes.TrimRight(d.AfterExtra, " \t\r\n"), "\n\t"...), Value: hujson.String(key)},
			Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: &hujson.Array{}},
		})
		d.AfterExtra = hujson.Extra("\n")
	}
	array, ok := d.find(key).Value.(*hujson.Array)
	if !ok {
		return fmt.Errorf("%q is not a list", key)
	}
	for _, e := range array.Elements {
		if strings.Contains(e.String(), `"`+name+`"`) {
			return nil
		}
	}
	value, err := hujson.Parse([]byte(strings.ReplaceAll(element, "\n", "\n\t\t")))
	value.BeforeExtra = append(bytes.TrimRight(array.AfterExtra, " \t\r\n"), "\n\t\t"...)
	array.Elements, array.AfterExtra = append(array.Elements, value), hujson.Extra("\n\t")
	return err
}

func (d *document) bytes() []byte { return append(d.mark, d.root.Pack()...) }

// AddTask returns a tasks.json with the build task.
func AddTask(data []byte) ([]byte, error) {
	d, err := parse(data, "{\n\t\"version\": \"2.0.0\"\n}")
	if err != nil {
		return nil, err
	}
	err = d.add("tasks", "gobantex: build", task)
	return d.bytes(), err
}

// AddRecipe returns a settings.json with the recipe for LaTeX Workshop. A list of recipes hides
// the built-in ones, so unless the author has a list, those for the other engines go in too.
func AddRecipe(data []byte) ([]byte, error) {
	const recipes, ours = "latex-workshop.latex.recipes", "latexmk with gobantex"
	d, err := parse(data, "{}")
	if err != nil {
		return nil, err
	}
	if err := d.add(recipes, ours, recipe(ours, "")); err != nil {
		return nil, err
	}
	if list, _ := d.find(recipes).Value.(*hujson.Array); len(list.Elements) == 1 {
		for _, engine := range []string{"lualatex", "xelatex"} {
			name := "latexmk (" + engine + ")"
			err = errors.Join(err, d.add(recipes, name, recipe(name, `"-`+engine+`", `)))
		}
	}
	return d.bytes(), err
}
