package memory

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gobantex/grammar"
)

// runOf returns one that has read a text after another run, and its source.
func runOf(before *Run, text string) (*Run, *grammar.Source) {
	r := Start(before, Focus{})
	return r, r.Read(&grammar.Source{Name: "a", Text: text})
}

func TestEachByteIsFollowedThroughEdits(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 1))
		// No byte stands twice, so the text itself tells where each is.
		unused := random.Perm(256)
		take := func(n int) (bytes []byte) {
			for range n {
				bytes, unused = append(bytes, byte(unused[0])), unused[1:]
			}
			return bytes
		}
		text := take(60)
		r, first := runOf(nil, string(text))
		for range 20 {
			r.weights[0] = 1 // some work of the first run is still in use
			at := random.IntN(len(text) + 1)
			text = slices.Concat(text[:at], take(random.IntN(4)), text[min(len(text), at+random.IntN(3)):])
			r, _ = runOf(r, string(text))
		}
		for offset := range len(first.Text) {
			now, want := r.Span(grammar.Span{Source: first, Start: offset, End: offset + 1}), slices.Index(text, first.Text[offset])
			if now.Source.Text != string(text) || want >= 0 && (now.Start != want || now.End != want+1) || want < 0 && now.Start != now.End {
				t.Fatalf("seed %d: byte %d is at %d, but is followed to %d-%d", seed, offset, want, now.Start, now.End)
			}
		}
	}
}

func TestWorkIsRecalledWhereItsPlaceAndItsContextHold(t *testing.T) {
	var kept Shelf[string]
	before, source := runOf(nil, "one two three")
	kept.Keep(before.Key(grammar.Span{Source: source, Start: 8, End: 13}, Of("context")), "work", 1)
	for _, c := range []struct {
		text, context string
		start         int
		isRecalled    bool
	}{
		{"one two three", "context", 8, true}, {"only two three", "context", 9, true}, {"one two three", "other", 8, false},
		{"one two thrice", "context", 8, false}, {"one two three", "context", 4, false},
	} {
		r, source := runOf(before, c.text)
		shelf := kept.Next()
		work, isRecalled := shelf.Recall(r.Key(grammar.Span{Source: source, Start: c.start, End: len(c.text)}, Of(c.context)), func(string) bool { return true })
		if isRecalled != c.isRecalled || isRecalled && work != "work" {
			t.Errorf("%+v gives %q", c, work)
		}
	}
}

func TestOnlySoManyOlderTextsAreKept(t *testing.T) {
	r, source := runOf(nil, "")
	for i := range 100 {
		for _, generation := range append(r.generations, r.number) {
			r.weights[generation] = 1 + generation%7
		}
		r, source = runOf(r, source.Text+"x")
		if older := len(r.files["a"].older); older != min(i+1, mostGenerations) {
			t.Fatalf("after %d edits there are %d", i+1, older)
		}
	}
}
