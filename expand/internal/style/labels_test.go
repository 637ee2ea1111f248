package style

import "testing"

func TestOwnLabelsReadAsTheyWereSpelt(t *testing.T) {
	r, initial := newReader(t)
	for _, list := range []string{"{p, q}", "{p}", "{}", "{kanji,}", `{, {a, b}, $x=\,1$, {{\bf c}}}`, "kanji"} {
		written := Builtin(r, r.Goban, "label = {rows = "+list+"}").On(*initial)
		spelling := r.Goban.Changes(initial, &written)
		read := Builtin(r, r.Goban, spelling).On(*initial)
		if read.Goban.Labels != written.Goban.Labels || written.Goban.Labels == initial.Goban.Labels {
			t.Errorf("%s is spelt %s", list, spelling)
		}
	}
}
