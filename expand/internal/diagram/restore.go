package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/grammar"
	"gobantex/grammar/coord"
)

// This file spells the stones of an exported board, and reads them again. Each is written with what
// has become of it, as in "C3 black 7 numbered drawn standing", so that no move is played twice.

// A fateWord is the spelling of one part of a fate.
type fateWord struct {
	word string
	flag *bool
}

// words leaves out what only the board's own notes need.
func (f *fate) words() []fateWord {
	return []fateWord{
		{"numbered", &f.numbered}, {"drawn", &f.shown}, {"standing", &f.alive}, {"taken", &f.taken}, {"faded", &f.faded}, {"dead", &f.dead},
	}
}

func (f *fate) spelt() string {
	var text string
	for _, w := range f.words() {
		if *w.flag {
			text += " " + w.word
		}
	}
	return text
}

// readFate undoes spelt.
func readFate(words []string) (fate, bool) {
	var f fate
	known := f.words()
	for _, word := range words {
		i := slices.IndexFunc(known, func(w fateWord) bool { return w.word == word })
		if i < 0 {
			return f, false
		}
		*known[i].flag = true
	}
	return f, true
}

// leavesTrace reports whether a view or a later board can tell that the stone was there.
func (f *fate) leavesTrace() bool { return f.shown || f.alive || f.taken }

// spellStone adds, after a slash, the fate that the stone would have had without the forgotten ones.
func (b *Builder) spellStone(e *entry, remembered fate) string {
	text := fmt.Sprint(e.at.Name(b.Frame.UseI), " ", e.player, " ", e.number, e.spelt())
	if remembered.spelt() != e.spelt() {
		text += " /" + remembered.spelt()
	}
	return text
}

// Restore puts back the stones that Export has listed.
func (b *Builder) Restore(c *Command, list grammar.Text) {
	b.proof = nil // they were proofread where they were typed
	start := 0
	for item := range strings.SplitSeq(list.String(), ",") {
		written := list.Slice(start, start+len(item)).Trim()
		start += len(item) + 1
		if written.Len() > 0 && !b.restoreStone(c, written) {
			b.report(grammar.ImportFile.At(written.Place(), "this stone of an exported board is damaged").WithFix("export the board again"))
			return
		}
	}
}

func (b *Builder) restoreStone(c *Command, written grammar.Text) bool {
	own, remembered, differs := strings.Cut(written.String(), "/")
	words := strings.Fields(own)
	if len(words) < 3 {
		return false
	}
	at, isPoint := b.pointNamed(written.Slice(0, len(words[0])))
	player := slices.IndexFunc([]board.Player{board.Neutral, board.Black, board.White}, func(p board.Player) bool { return p.String() == words[1] })
	number, err := strconv.Atoi(words[2])
	ownFate, isFate := readFate(words[3:])
	rememberedFate, isRememberedFate := readFate(strings.Fields(remembered))
	if !isPoint || player < 0 || err != nil || !isFate || !isRememberedFate {
		return false
	}
	e := entry{Command: c, at: at, origin: OriginOf(written), player: board.Player(player), number: number, fate: ownFate}
	if e.stands() {
		b.position.Set(at, e.player)
	}
	r := b.add(e)
	if differs {
		b.restored.fates = append(b.restored.fates, restoredFate{r, rememberedFate})
	}
	return true
}

func (b *Builder) pointNamed(name grammar.Text) (board.Point, bool) {
	entries := b.Frame.Resolve(points.Request{List: new(coord.Parser).Parse(name)}, func(grammar.Diagnostic) {})
	if len(entries) != 1 {
		return board.Point{}, false
	}
	return entries[0].At, b.Frame.Size.Contains(entries[0].At)
}

// restored is what an imported board would be without its forgotten stones, where that differs.
type restored struct {
	fates     []restoredFate
	prisoners *[3]int
}

type restoredFate struct {
	stone ref
	fate
}

// RestorePrisoners reads how many stones Black and White would have taken without the forgotten ones.
func (b *Builder) RestorePrisoners(counts grammar.Text) {
	var taken [3]int
	if _, err := fmt.Sscan(counts.String(), &taken[board.Black], &taken[board.White]); err != nil {
		b.report(grammar.ImportFile.At(counts.Place(), "these prisoners of an exported board are damaged").WithFix("export the board again"))
	}
	b.restored.prisoners = &taken
}

// apply returns the entries and prisoners as they are remembered.
func (r restored) apply(entries []entry, prisoners [3]int) ([]entry, [3]int) {
	if r.fates != nil {
		entries = slices.Clone(entries)
	}
	for _, other := range r.fates {
		entries[other.stone-1].fate = other.fate
	}
	if r.prisoners != nil {
		prisoners = *r.prisoners
	}
	return entries, prisoners
}
