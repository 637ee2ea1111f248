// Package session is the playground's side of the library: a project in memory, and the answers to the page's questions
// about it. It knows nothing of a browser. page/protocol.ts has the same types for their JSON.
package session

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"gobantex/cmd/internal/live"
	"gobantex/cmd/internal/preview"
	"gobantex/expand"
	"gobantex/grammar"
)

// A File is one of a project, by its path there.
type File struct {
	Name string
	Data []byte
}

// A Reply is the answer to a question in JSON, or a message, and the files that come with it.
type Reply struct {
	Status preview.Status
	Text   []byte
	Files  []File
}

// A Session has one project at a time. It answers one question at a time.
type Session struct {
	files    fstest.MapFS
	book     live.Book
	analysis *live.Analysis
	display  *preview.Display
	// given are the files that have come with the question, and made those for its reply.
	given, made []File
	// wish is what a click has asked of the editor.
	wish wish
}

// New returns a session with no project.
func New() *Session { return &Session{} }

// Ask answers a question. Those of the preview are among them, but "state" does not wait.
func (s *Session) Ask(route string, question []byte, files []File) (reply Reply) {
	defer func() {
		if fault := recover(); fault != nil {
			reply = Reply{Status: preview.Refused, Text: fmt.Append(nil, "gobantex has a fault: ", fault)}
		}
	}()
	s.given, s.made, s.wish = files, nil, wish{}
	reply.Status, reply.Text = s.answer(route, question)
	reply.Files = s.made
	return reply
}

func (s *Session) answer(route string, question []byte) (preview.Status, []byte) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	switch {
	case route == "open":
		return preview.InJSON(ctx, question, s.open)
	case route == "take":
		return preview.InJSON(ctx, question, s.take)
	case route == "import":
		return preview.InJSON(ctx, question, s.importRecord)
	case s.analysis == nil:
		return preview.Refused, []byte("no project is open")
	}
	switch route {
	case "edit":
		return preview.InJSON(ctx, question, s.edit)
	case "cursor":
		return preview.InJSON(ctx, question, s.cursor)
	case "complete":
		return preview.InJSON(ctx, question, s.complete)
	case "explain":
		return preview.InJSON(ctx, question, s.explain)
	case "writeOut":
		return preview.InJSON(ctx, question, s.writeOut)
	case "export":
		return preview.InJSON(ctx, question, s.export)
	case "click", "reveal":
		return s.withWish(s.display.Answer(ctx, route, question))
	case "state":
		cancel()
	}
	return s.display.Answer(ctx, route, question)
}

type openQuestion struct {
	Main string `json:"main"`
}

// open takes the given files for the project. The first "edit" reads it.
func (s *Session) open(_ context.Context, q openQuestion) (struct{}, error) {
	files, err := folderOf(s.given)
	if err != nil {
		return struct{}{}, err
	}
	if files[q.Main] == nil {
		return struct{}{}, errors.New("the project lacks its main file " + grammar.Quote(q.Main))
	}
	s.files, s.display = files, preview.NewDisplay(&s.wish)
	s.book = live.Book{Main: q.Main, Files: files, IsInstalled: isInstalled, Memory: &expand.Memory{}}
	s.analysis = &live.Analysis{}
	return struct{}{}, nil
}

// folderOf returns some files as a folder, unless one would not lie in it.
func folderOf(files []File) (fstest.MapFS, error) {
	folder := fstest.MapFS{}
	for _, f := range files {
		if err := checkName(f.Name); err != nil {
			return nil, err
		}
		folder[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	return folder, nil
}

func checkName(name string) error {
	isControl := func(r rune) bool { return r < ' ' }
	hasDrive := len(name) > 1 && name[1] == ':'
	if !fs.ValidPath(name) || name == "." || hasDrive || strings.Contains(name, `\`) || strings.ContainsFunc(name, isControl) {
		return errors.New("the name " + grammar.Quote(name) + " leaves the project's folder")
	}
	return nil
}

// isInstalled knows the one file of TeX's own that documents often read.
func isInstalled(name string) bool { return strings.TrimSuffix(name, ".tex") == "glyphtounicode" }

// optionsFor returns those that read a main file among some others.
func optionsFor(files fstest.MapFS, main string) expand.Options {
	return expand.Options{Files: files, Folders: []string{path.Dir(main)}, IsInstalled: isInstalled}
}

// firstError returns that of some diagnostics, with its place, or nil.
func firstError(diagnostics []grammar.Diagnostic) error {
	for _, d := range diagnostics {
		if d.Severity == grammar.Error {
			at := d.At.Position()
			return errors.New(grammar.Printable(strings.TrimSuffix(fmt.Sprintf("%s:%d: %s; %s", at.File, at.Line, d.Message, d.Fix), "; ")))
		}
	}
	return nil
}
