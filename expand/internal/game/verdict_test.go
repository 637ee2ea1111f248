package game

import (
	"slices"
	"testing"

	"gobantex/expand/board"
	"gobantex/expand/internal/lang"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

//nolint:misspell // most of it is not English
func TestVerdictsInComments(t *testing.T) {
	for want, comments := range map[Verdict][]string{
		Correct: {
			"Correct.", "Also correct", "right", "deadRIGHT", "This is the correct answer!", "White dies. Correct.", "Correct, because A and B are miai",
			"Das ist richtig.", "C'est correct", "Solución correcta", "White fails.", "これが正解です。", "정답입니다", "白の失敗", "Correct. Not wrong at all.",
			"Failure for White.", "【正解】", "正解1", "黒先白死 正解", "答对了", "Bonne réponse", "Réussi", "Well done!", "Correct, but not the best.",
		},
		Wrong: {
			"Wrong. The correct first move is at 2.", "Black fails. Correct shape for White.", "This isn't correct.", "Nicht richtig", "WRONG",
			"White lives, so this fails.", "Ce n'est pas correct.", "不正解", "これでは黒失敗です", "NOT RIGHT",
			"Correct point, but the wrong order.", "Mauvaise réponse", "Try again.", "Wrong because White lives", "Failure for Black.",
		},
		Unjudged: {
			"", "White lives.", "White lives. Correct shape for White.", "The correct first move is at 2.", "Richtig wäre a.", "Right side first",
			"Correct?", "Almost correct", "This is not wrong.", "White 2 is wrong.", "COPYRIGHT 2020", "THE UPPER RIGHT", "正解はAです",
			"Right, White lives now.", "Correct move: B9", "White lives on the RIGHT side.", "Faux œil.", "Mistake by White.", "Error de las blancas.",
		},
	} {
		for _, comment := range comments {
			if got := verdictIn(comment, board.Black); got != want {
				t.Errorf("%q has the verdict %d, want %d", comment, got, want)
			}
		}
	}
}

func TestEachLanguageKnowsItsOwnVerdicts(t *testing.T) {
	for _, code := range []lang.Code{"en", "es", "fr", "de", "pt", "it", "eo", "ja", "zh", "ko"} {
		for word, want := range map[lang.Word]Verdict{lang.Correct: Correct, lang.CorrectAnswer: Correct, lang.Wrong: Wrong, lang.Failure: Wrong} {
			if text := lang.Plain(code, word); verdictIn(text+".", board.Black) != want {
				t.Errorf("%q is not read as %s", text, word)
			}
		}
	}
}

func TestVerdictsOfLines(t *testing.T) {
	const unjudged, correct, wrong = Unjudged, Correct, Wrong
	for lines, want := range map[string][]Verdict{
		"(;B[aa])(;B[bb])":                 {unjudged, unjudged},
		"(;B[aa])(;B[bb]CH[1])":            {wrong, correct},
		"GB[1](;B[aa])(;B[bb]WV[])":        {unjudged, wrong},
		"(;N[Wrong];B[aa])(;B[bb])":        {wrong, unjudged},
		"(;B[aa];W[bb]TE[1])(;B[bb]GB[1])": {wrong, correct},

		";B[aa]TE[1];W[bb](;B[cc]BM[1])(;B[dd]C[Correct.])":                        {wrong, correct},
		";B[aa]C[Correct so far.];W[bb](;B[cc]C[White lives.])(;B[dd]C[Correct.])": {wrong, correct},
		";B[aa]C[Correct.](;W[bb])(;W[cc])":                                        {correct, correct},
		";B[aa](;W[bb];B[cc]C[Correct.])(;W[cc];B[bb])":                            {correct, unjudged},
	} {
		report := func(d grammar.Diagnostic) { t.Error(d.Message) }
		for record := range sgf.Read("p.sgf", "(;SZ[9]"+lines+")", sgf.Options{}, report) {
			var got []Verdict
			for _, s := range Open(record, Orientation{}, report).Solutions(board.Black, func() bool { return true }) {
				got = append(got, s.Verdict)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s has the verdicts %v, want %v", lines, got, want)
			}
		}
	}
}
