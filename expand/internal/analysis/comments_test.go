package analysis

import "testing"

func TestOnlyWhatAProgramWroteIsTakenOut(t *testing.T) {
	const lizzieYzy = "Black winrate: 45.3% (-1.2%)\nlead: -0.3 (+0.1) stdev: 15.2\n(KataGo / 1.2k visits)\nkomi: 7.5 PDA: 1.5"
	for _, own := range []string{
		"Black has 60% of the board.\nCompare the two games.\n(Go Review / 1965)",
		"Captures: 3",
		"About 60%\nof this is wrong.",
	} {
		for _, comment := range []string{own, own + "\n" + lizzieYzy, lizzieYzy + "\n" + own} {
			if got := AuthorsPart(comment); got != own {
				t.Errorf("%q leaves %q", comment, got)
			}
		}
	}
}

func TestHalfFloatsAreThoseOfIEEE754(t *testing.T) {
	for bits, want := range map[uint16]float64{0x3c00: 1, 0x3e00: 1.5, 0xc100: -2.5, 0x7bff: 65504, 0x0001: 0x1p-24} {
		got := fromHalf(bits)
		if got != want {
			t.Errorf("%#x is read as %v, want %v", bits, got, want)
		}
	}
}
