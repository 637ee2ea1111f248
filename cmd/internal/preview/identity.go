package preview

import (
	"strings"

	"gobantex/cmd/internal/live"
)

// This file gives each board an id that stays with it through edits. The page then keeps
// its picture and its picked points, and a click cannot reach another board than the one that was seen.

// An edition is an analysis whose boards have ids. It does not change.
type edition struct {
	*live.Analysis
	// ids and sources are by the index of a board, and indices by its id.
	ids     []int
	sources []string
	indices map[int]int
	// nextID is one that no board has had.
	nextID int
}

// editionOf gives the boards of an analysis the ids that they have in an earlier edition, which may be nil.
func editionOf(a *live.Analysis, earlier *edition) *edition {
	if earlier == nil {
		earlier = &edition{}
	}
	count := len(a.Boards)
	e := &edition{Analysis: a, ids: make([]int, count), sources: make([]string, count), indices: make(map[int]int, count), nextID: earlier.nextID}
	for i := range e.sources {
		// A macro's arguments follow its name, so the rest of the line counts too.
		if extent := a.Extent(i); extent.Source != nil {
			rest, _, _ := strings.Cut(extent.Source.Text[extent.End:min(len(extent.Source.Text), extent.End+200)], "\n")
			e.sources[i] = extent.Source.Text[extent.Start : extent.End+len(rest)]
		}
	}
	for i, old := range pairs(earlier.sources, e.sources) {
		if old >= 0 {
			e.ids[i] = earlier.ids[old]
		} else {
			e.ids[i] = e.nextID
			e.nextID++
		}
		e.indices[e.ids[i]] = i
	}
	return e
}

// pairs returns, for each of some texts, the index of the older one that it is, or -1. Those that
// have changed take the older ones that are left, in order.
func pairs(older, texts []string) []int {
	paired := make([]int, len(texts))
	head, tail := 0, 0
	for ; head < min(len(older), len(texts)) && older[head] == texts[head]; head++ {
		paired[head] = head
	}
	for ; head+tail < min(len(older), len(texts)) && older[len(older)-1-tail] == texts[len(texts)-1-tail]; tail++ {
		paired[len(texts)-1-tail] = len(older) - 1 - tail
	}
	waiting := map[string][]int{}
	for i := head; i < len(older)-tail; i++ {
		waiting[older[i]] = append(waiting[older[i]], i)
	}
	isTaken := map[int]bool{}
	var changed []int
	for i := head; i < len(texts)-tail; i++ {
		paired[i] = -1
		if same := waiting[texts[i]]; len(same) > 0 {
			paired[i], isTaken[same[0]], waiting[texts[i]] = same[0], true, same[1:]
		} else {
			changed = append(changed, i)
		}
	}
	for old := head; old < len(older)-tail && len(changed) > 0; old++ {
		if !isTaken[old] {
			paired[changed[0]], changed = old, changed[1:]
		}
	}
	return paired
}

// indexOf returns that of the board with an id.
func (e *edition) indexOf(id int) (int, error) {
	if e != nil {
		if i, exists := e.indices[id]; exists {
			return i, nil
		}
	}
	return 0, errNoBoard
}

// idOf returns that of the board with an index, and -1 for -1.
func (e *edition) idOf(index int) int {
	if index < 0 {
		return -1
	}
	return e.ids[index]
}
