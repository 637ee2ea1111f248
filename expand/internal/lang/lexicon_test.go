package lang

import "testing"

func TestALanguageOfTheAuthorsTakesWhatItLacksFromEnglish(t *testing.T) {
	var lexicon Lexicon
	lexicon.Define("nl", Words{Round: "Ronde #1"})
	lexicon.Define("nl", Words{Kyu: "#1e kyu"})
	lexicon.Define("en", Words{Dan: "#1d"})
	lexicon.Alias("dutch", "nl")
	code, _ := lexicon.Nearest("dutch-BE")
	for word, want := range map[Word]string{Round: "Ronde #1", Kyu: "#1e kyu", Dan: "#1d"} {
		got := lexicon.Text(code, word)
		if got != want {
			t.Errorf("%s in %s is %q, want %q", word, code, got, want)
		}
	}
}

func TestRoundsHandicapsAndPointsHaveEachLanguagesForm(t *testing.T) {
	round := func(written string) string {
		text, _ := plain("en").Round(written, false)
		return text
	}
	lastDay, _ := plain("en").Date("1999-12-31")
	for _, c := range []struct{ got, want string }{
		{round("3"), "Round 3"}, {round("game 2"), "Game 2"}, {round("Final"), ""}, {lastDay, "31 December 1999"},
		{plain("ja").Handicap(3), "三子局"}, {plain("zh").Points(7), "7目"}, {plain("fr").Points(6.5), "6,5"},
		{Fill(`\x\ a \x{}b`, `\x`, "y"), "y a yb"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
