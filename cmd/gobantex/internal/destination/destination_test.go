package destination

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"gobantex/cmd/internal/tree"
)

// A scratch is a destination in a test's own folder.
type scratch struct {
	*testing.T
	Destination
}

func newScratch(t *testing.T, command tree.Command) scratch {
	return scratch{t, Destination{Folder: t.TempDir(), Command: command}}
}

func (s scratch) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// filesOf reads such as "a.svg=one b.svg=two".
func filesOf(list string) []tree.File {
	var files []tree.File
	for item := range strings.FieldsSeq(list) {
		name, content, _ := strings.Cut(item, "=")
		files = append(files, tree.File{Name: name, Data: []byte(content)})
	}
	return files
}

func (s scratch) run(list string) error {
	return s.Write(filesOf(list))
}

func (s scratch) byHand(list string) { s.must(writeFiles(s.Folder, filesOf(list))) }

// expect takes an empty content for a file that must not exist.
func (s scratch) expect(list string) {
	s.Helper()
	for _, f := range filesOf(list) {
		got, _ := os.ReadFile(s.path(f.Name))
		if string(got) != string(f.Data) {
			s.Errorf("%s holds %q, not %q", f.Name, got, f.Data)
		}
	}
}

func (s scratch) expectRefusal(list, reason string) {
	s.Helper()
	if err := s.run(list); err == nil || !strings.Contains(err.Error(), reason) {
		s.Errorf("writing %s gives %v", list, err)
	}
}

func TestTheAuthorsFilesAreReplacedOnlyByForce(t *testing.T) {
	for _, command := range []tree.Command{tree.Export, tree.Render} {
		s := newScratch(t, command)
		s.byHand("mine=drawn same=one")
		s.expectRefusal("new=one mine=one", "--force")
		s.expect("new= mine=drawn " + filepath.Base(command.ListIn("")) + "=")
		s.must(s.run("new=one same=one"))
		s.must(s.run("new=two same=two"))
		s.byHand("new=one")
		s.expectRefusal("new=three", "--force")
		s.Force = true
		s.must(s.run("new=three mine=three"))
		s.expect("new=three mine=three")
	}
}

func TestAFolderInTheWayStopsEvenAForcedRun(t *testing.T) {
	s := newScratch(t, tree.Render)
	s.Force = true
	s.byHand("b/inner=kept")
	s.expectRefusal("a=one b=one", "not a regular file")
	s.expect("a= b/inner=kept")
}

func TestADamagedManifestNeedsForce(t *testing.T) {
	s := newScratch(t, tree.Render)
	s.byHand(".gobantex-render.json={")
	s.expectRefusal("a=one", "add --force to render")
	s.Force = true
	s.must(s.run("a=one"))
	s.Force = false
	s.must(s.run("a=two"))
}

func TestOnlyExportRemovesWhatItWroteEarlier(t *testing.T) {
	render := newScratch(t, tree.Render)
	export := render
	export.Command, export.Inputs = tree.Export, []string{render.path("input")}
	render.must(render.run("a=one b=one"))
	export.must(export.run("c=one d=one input=one"))
	render.must(render.run("a=two"))
	export.must(export.run("c=two"))
	render.expect("a=two b=one c=two d= input=one")
	render.must(render.run("b=two"))
}

func TestAFileIsKnownUnderAnotherName(t *testing.T) {
	for _, content := range []string{"same", "changed"} {
		s := newScratch(t, tree.Export)
		s.must(s.run("Joseki/a=same"))
		if !includes(statAll(s.Folder, []string{"joseki"}), s.path("Joseki")) { // the file system minds case
			s.must(os.Symlink("Joseki", s.path("joseki")))
		}
		s.must(s.run("joseki/a=" + content))
		s.expect("joseki/a=" + content)
	}
}

func TestLeftoversGoThoughNothingChanged(t *testing.T) {
	first := newScratch(t, tree.Export)
	first.must(first.run("a=one old/b=one"))
	first.byHand(".gobantex-99999999-0-1.tmp=half old/.gobantex-99999999-0-2.tmp=half")
	s := newScratch(t, tree.Export) // a process sweeps a folder once
	s.must(os.CopyFS(s.Folder, os.DirFS(first.Folder)))
	s.must(s.run("a=one"))
	s.expect(".gobantex-99999999-0-1.tmp= old/.gobantex-99999999-0-2.tmp=")
}

func TestRendersAtOnceAreAllRemembered(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a folder cannot be locked")
	}
	s := newScratch(t, tree.Render)
	for _, content := range []string{"one", "two"} {
		var runs sync.WaitGroup
		for i := range 16 {
			runs.Go(func() {
				if err := s.run(fmt.Sprint(i, "=", content)); err != nil {
					t.Error(err)
				}
			})
		}
		runs.Wait()
	}
}
