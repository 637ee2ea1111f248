package files

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestANameIsFoundWhateverItsCapitals(t *testing.T) {
	store := NewStore(fstest.MapFS{"parts/chapter1.tex": {}, "parts/Two.tex": {}, "parts/two.tex": {}}, nil)
	for name, want := range map[string]string{"parts/Chapter1": "parts/chapter1.tex", "parts/two": "parts/two.tex", "parts/Two": "parts/Two.tex"} {
		if found, _ := store.Find(TeXNames(name), []string{""}); found.Path != want || found.Asked != name+".tex" {
			t.Errorf("%s is found at %s as %s", name, found.Path, found.Asked)
		}
	}
	if _, exists := store.Find(TeXNames("Parts/two"), []string{""}); exists {
		t.Error("TeX folds the case of a file, but not that of its folder")
	}
	if got := store.Neighbours("parts/chapter"); !slices.Contains(got, "parts/chapter1") {
		t.Errorf("the neighbours are %v", got)
	}
}
