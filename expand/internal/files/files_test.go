package files_test

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gobantex/expand/internal/files"
	"gobantex/grammar"
)

func storeOf(names string, folders ...string) *files.Store {
	disk := fstest.MapFS{}
	for name := range strings.FieldsSeq(names) {
		disk[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return files.NewStore(disk, folders)
}

func TestAFileIsSoughtByPrefixThenNameThenFolder(t *testing.T) {
	for disk, want := range map[string]struct{ asked, path string }{
		"one/a.tex two/a.tex": {"a.tex", "one/a.tex"},
		"one/a two/a.tex":     {"a.tex", "two/a.tex"},
		"one/p/a.tex two/a":   {"a", "two/a"},
		"two/p/a.tex":         {"p/a.tex", "two/p/a.tex"},
		"one/A.TeX":           {"a.tex", "one/A.TeX"},
		"one/b.tex":           {},
	} {
		s := storeOf(disk, "one", "two")
		s.Find(files.TeXNames("a"), []string{"", "p/"})
		found, ok := s.Find(files.TeXNames("a"), []string{"", "p/"})
		isWanted := ok && found.Asked == want.asked && found.Source.Text == want.path
		if ok != (want.path != "") || ok && !isWanted || strings.Join(s.Inputs, " ") != want.path {
			t.Errorf("among %s, %+v is found and %q are read", disk, found, s.Inputs)
		}
	}
}

func TestAFolderOrAPatternListsItsFilesInNaturalOrder(t *testing.T) {
	const disk = "set/10.sgf set/9.sgf set/.old.sgf set/notes.txt set/deep/1.sgf p/other/2.sgf"
	for pattern, want := range map[string]string{
		"set": "set/9.sgf set/10.sgf set/deep/1.sgf", "set/?.sgf": "set/9.sgf", "*/deep": "set/deep/1.sgf",
		"set/*/*": "set/deep/1.sgf", "other": "p/other/2.sgf", "none": "",
	} {
		s := storeOf(disk)
		got := s.List(pattern, []string{"", "p/"}, func(name string) bool { return path.Ext(name) == ".sgf" })
		if strings.Join(got, " ") != want ||
			!strings.ContainsAny(pattern, "*?") && !slices.Contains(s.Listed, pattern) {
			t.Errorf("%s gives %q, after listing %q", pattern, got, s.Listed)
		}
	}
	if got := storeOf("a/c.tex a/b.tex a/d.sgf e.tex").Neighbours("a/x"); !slices.Equal(got, []string{"a/b", "a/c"}) {
		t.Errorf("the neighbours are %q", got)
	}
}

// rooted is a disk that takes absolute names.
type rooted struct{ fstest.MapFS }

func (r rooted) ReadDir(name string) ([]fs.DirEntry, error) { return r.MapFS.ReadDir("root" + name) }

func TestAnAbsolutePatternIgnoresFoldersAndPrefixes(t *testing.T) {
	s := files.NewStore(rooted{fstest.MapFS{"root/set/1.sgf": {}}}, []string{"one"})
	got := s.List("/set/*", []string{"p/"}, func(string) bool { return true })
	if strings.Join(got, "") != "/set/1.sgf" {
		t.Errorf("got %q", got)
	}
}

func TestAFileIsRefusedIfItReadsItselfNestsTooDeepOrIsUTF16(t *testing.T) {
	source := func(name, text string) *grammar.Source { return &grammar.Source{Name: name, Text: text} }
	outer := source("main.tex", "main")
	for _, c := range []struct {
		source *grammar.Source
		open   []*grammar.Source
		want   string
	}{
		{source("a.tex", "main"), slices.Repeat([]*grammar.Source{outer}, 100), ""},
		{source("a.tex", "a"), slices.Repeat([]*grammar.Source{outer}, 101), "100 deep"},
		{outer, []*grammar.Source{source("b.tex", "b"), outer}, "main.tex -> b.tex -> main.tex"},
		{source("link/main.tex", "main"), []*grammar.Source{outer}, "reads itself"},
		{source("sub/main.tex", "other"), []*grammar.Source{outer}, ""},
		{source("a.tex", "\xff\xfe"), nil, "UTF-16"}, {source("a.tex", "\xfe\xff"), nil, "UTF-16"},
		{source("a.tex", "a\x00b\x00"), nil, "UTF-16"}, {source("a.tex", "\x00a\x00b"), nil, "UTF-16"},
		{source("a.tex", "a\x00bc"), nil, ""}, {source("a.tex", "\x00abc"), nil, ""},
	} {
		s := storeOf("")
		d, ok := s.Admit(c.source, c.open, grammar.Span{})
		if ok != (c.want == "") || !strings.Contains(d.Message, c.want) ||
			ok && s.BytesAdmitted() != len(c.source.Text) {
			t.Errorf("%q in %s gives %q, want %q", c.source.Text, c.source.Name, d.Message, c.want)
		}
	}
}

func TestAPictureHasTheSizeThatItsResolutionGives(t *testing.T) {
	var asPNG, asJPEG bytes.Buffer
	pixels := image.NewGray(image.Rect(0, 0, 144, 72))
	err := errors.Join(png.Encode(&asPNG, pixels), jpeg.Encode(&asJPEG, pixels, nil))
	if err != nil {
		t.Fatal(err)
	}
	withDensity := func(unit string) string {
		return "\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01" + unit + "\x00\x90\x00\x90\x00\x00" + asJPEG.String()[2:]
	}
	for name, c := range map[string]struct {
		data   string
		inches float64
	}{
		"a PNG at the usual 72 dpi":   {asPNG.String(), 2},
		"a PNG at 5669 dots a metre":  {asPNG.String() + "pHYs\x00\x00\x16\x25\x00\x00\x16\x25\x01", 1},
		"a JPG at 144 dpi":            {withDensity("\x01"), 1},
		"a JPG at 144 dots to the cm": {withDensity("\x02"), 1 / 2.54},
		"a JPG without a unit":        {withDensity("\x00"), 2},
		"a PDF":                       {"%PDF /MediaBox [10 -6 82 30]", 1},
		"text":                        {"text", 0},
	} {
		width, height := files.SizeOfPicture(c.data)
		if math.Abs(width-72.27*c.inches) > 0.01 || math.Abs(2*height-width) > 0.01 {
			t.Errorf("%s is %v by %v", name, width, height)
		}
	}
}

func TestFilesFromOutsideKeepTheirPathsInATree(t *testing.T) {
	for asked, want := range map[string]string{
		"art/a.png": "art/a.png", "./art/../a.png": "a.png", "/x/a.png": "gobantex-outside/x/a.png",
		"../x/a.png": "gobantex-outside/up/x/a.png", "../../a.png": "gobantex-outside/up/up/a.png",
	} {
		if got := files.NameInTree(asked); got != want {
			t.Errorf("%s becomes %s", asked, got)
		}
	}
}
