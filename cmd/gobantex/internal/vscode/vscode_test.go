package vscode

import (
	"os"
	"strings"
	"testing"
)

func withRecipe(t *testing.T, settings string) string {
	data, err := AddRecipe([]byte(settings))
	if err != nil {
		t.Fatal(err)
	}
	again, err := AddRecipe([]byte(string(data)))
	if err != nil || string(again) != string(data) {
		t.Fatalf("a second run gives %v and\n%s", err, again)
	}
	return string(data)
}

func TestStoredSettingsBecomeThePresentOnes(t *testing.T) {
	stored, err := os.ReadFile("../../../../fixtures/stored/vscode-settings-version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	got := withRecipe(t, string(stored))
	if got != withRecipe(t, "") || strings.Count(got, engineFromComment) != 1 || !strings.Contains(got, `enableMagicComments": false`) {
		t.Errorf("the settings are\n%s", got)
	}
	if advice := Advice([]byte(got)); advice != "" {
		t.Error(advice)
	}
	edited := withRecipe(t, strings.Replace(string(stored), `"-synctex=1"`, `"-shell-escape"`, 1))
	if !strings.Contains(edited, engineFromComment+`", "-shell-escape"`) {
		t.Errorf("the edited settings are\n%s", edited)
	}
}

func TestOurRecipeIsTheDefaultBehindTheAuthors(t *testing.T) {
	got := withRecipe(t, `{"`+recipesKey+`": [{"name": "mine", "tools": ["pdflatex"]}]}`)
	if !strings.Contains(got, defaultRecipeKey+`": "`+ourRecipe) {
		t.Errorf("the settings are\n%s", got)
	}
}

func TestTheAuthorsChoicesStay(t *testing.T) {
	choices := `{"` + magicCommentsKey + `": true, "` + defaultRecipeKey + `": "mine", "` +
		recipesKey + `": [{"name": "mine"}, {"name": "` + ourRecipe + `", "tools": ["latexmk"]}]}`
	if got := withRecipe(t, choices); got != choices || Advice([]byte(got)) == "" {
		t.Errorf("the settings are\n%s", got)
	}
}
