package tree

import (
	"io/fs"
	"strings"
	"testing"

	"gobantex/expand"
)

// folder holds some files under any path, even one that leads upwards.
type folder map[string]string

func (f folder) ReadFile(name string) ([]byte, error) {
	text, exists := f[name]
	if !exists {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

func TestFilesFromOutsideGetFoldersOfTheirOwn(t *testing.T) {
	outside := folder{"../a/ko.tex": "first", "../b/ko.tex": "second"}
	const main = `\input{../a/ko.tex} \input{../b/ko.tex} \input{../a/ko.tex}`
	document := expand.Document("book.tex", []byte(main), expand.Options{Files: outside, Follow: true})
	exported := folder{}
	for _, f := range Build(document.Main, Options{Export: true}).Files {
		exported[f.Name] = string(f.Data)
	}
	if len(exported) != 3 || exported["gobantex-outside/up/a/ko.tex"] != "first" || exported["gobantex-outside/up/b/ko.tex"] != "second" {
		t.Errorf("the tree is %q", exported)
	}
	if strings.Contains(exported["book.tex"], "../") {
		t.Errorf("the main file still reads from outside: %s", exported["book.tex"])
	}
}
