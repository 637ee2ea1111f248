// Package vscode adds gobantex to a project's Visual Studio Code settings,
// keeping all that is there, comments included.
package vscode

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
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
func recipe(name, engineOptions string) string {
	return `{"name": "` + name + `", "tools": [{
	"name": "` + name + `",
	"command": "latexmk",
	"args": [` + engineOptions + `"-synctex=1", "-interaction=nonstopmode", "-file-line-error", "-outdir=%OUTDIR%", "%DOC%"]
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

// setUnlessSet gives a key a value, unless the author has given it one.
func (d *document) setUnlessSet(key string, value hujson.ValueTrimmed) {
	if d.find(key) != nil {
		return
	}
	d.Members = append(d.Members, hujson.ObjectMember{
		Name:  hujson.Value{BeforeExtra: append(bytes.TrimRight(d.AfterExtra, " \t\r\n"), "\n\t"...), Value: hujson.String(key)},
		Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: value},
	})
	d.AfterExtra = hujson.Extra("\n")
}

// isNamed reports whether a task or a recipe has a name.
func isNamed(element hujson.Value, name string) bool {
	return strings.Contains(element.String(), `"`+name+`"`)
}

// add appends an element to the array under a key, unless one there has its name.
func (d *document) add(key, name, element string) error {
	d.setUnlessSet(key, &hujson.Array{})
	array, ok := d.find(key).Value.(*hujson.Array)
	if !ok {
		return fmt.Errorf("%q is not a list", key)
	}
	for _, e := range array.Elements {
		if isNamed(e, name) {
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

// The settings of LaTeX Workshop.
const (
	recipesKey       = "latex-workshop.latex.recipes"
	defaultRecipeKey = "latex-workshop.latex.recipe.default"
	magicCommentsKey = "latex-workshop.latex.build.enableMagicComments"
)

const ourRecipe = "latexmk with gobantex"

// engineFromComment is the Perl with which latexmk's option -e makes the latexmkrc obey "% !TeX program".
const engineFromComment = "$engine_from_comment = 1"

// AddRecipe returns a settings.json with which LaTeX Workshop builds by our recipe. A list of recipes
// hides the built-in ones, so unless the author has a list, those for the other engines go in too.
func AddRecipe(data []byte) ([]byte, error) {
	d, err := parse(data, "{}")
	if err != nil {
		return nil, err
	}
	if err := d.add(recipesKey, ourRecipe, recipe(ourRecipe, "")); err != nil {
		return nil, err
	}
	list, _ := d.find(recipesKey).Value.(*hujson.Array)
	if len(list.Elements) == 1 {
		for _, engine := range []string{"lualatex", "xelatex"} {
			name := "latexmk (" + engine + ")"
			err = errors.Join(err, d.add(recipesKey, name, recipe(name, `"-`+engine+`", `)))
		}
	}
	ours := slices.IndexFunc(list.Elements, func(e hujson.Value) bool { return isNamed(e, ourRecipe) })
	if ours > 0 {
		d.setUnlessSet(defaultRecipeKey, hujson.String(ourRecipe))
	}
	// At "% !TeX program", LaTeX Workshop would run the bare engine. So the recipe obeys that comment in its place.
	d.setUnlessSet(magicCommentsKey, hujson.Bool(false))
	obeyEngineComment(&list.Elements[ours])
	return d.bytes(), err
}

// obeyEngineComment adds the option for that to a recipe's latexmk, whether the recipe is new, or stored and perhaps edited.
func obeyEngineComment(recipe *hujson.Value) {
	command, args := recipe.Find("/tools/0/command"), recipe.Find("/tools/0/args")
	if command == nil || args == nil || !strings.Contains(command.String(), "latexmk") {
		return
	}
	list, isList := args.Value.(*hujson.Array)
	if !isList || len(list.Elements) == 0 || strings.Contains(args.String(), engineFromComment) {
		return
	}
	blank := hujson.Extra(" ")
	option := hujson.Value{BeforeExtra: list.Elements[0].BeforeExtra, Value: hujson.String("-e")}
	list.Elements[0].BeforeExtra = blank
	list.Elements = slices.Insert(list.Elements, 0, option, hujson.Value{BeforeExtra: blank, Value: hujson.String(engineFromComment)})
}

// Advice returns what the author must still change in a settings.json that AddRecipe returned, or nothing.
func Advice(data []byte) string {
	d, err := parse(data, "{}")
	if err != nil {
		return ""
	}
	if value, _ := d.find(magicCommentsKey).Value.(hujson.Literal); !value.Bool() {
		return ""
	}
	return `set "` + magicCommentsKey + `" to false, or a "% !TeX program" comment builds without gobantex`
}
