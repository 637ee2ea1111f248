package edit_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gobantex/expand/board"
	"gobantex/expand/edit"
)

// A model is a board as the one who clicks thinks of it.
type model struct {
	Stones map[board.Point]stone
	Marks  map[board.Point]string
	Moves  []board.Point
	// Turn is the player of the next move.
	Turn board.Player
}

type stone struct {
	Player board.Player
	Style  board.StoneStyle
	// Resumed is its look on a board that resumes this one. It is zero if that lacks the stone.
	Resumed board.StoneStyle
}

// modelOf returns that of a goban, from the boards of a text in which another resumes it.
func modelOf(boards []*board.Board) model {
	m := model{Stones: map[board.Point]stone{}, Marks: map[board.Point]string{}, Turn: boards[0].Next.Player}
	for _, s := range boards[0].TopStones() {
		m.Stones[s.At] = stone{Player: s.Player, Style: *s.Style}
	}
	for _, s := range boards[1].TopStones() {
		own := m.Stones[s.At]
		own.Resumed = *s.Style
		m.Stones[s.At] = own
	}
	_, moves, _ := boards[0].InOrderOfPlay()
	for _, move := range moves {
		m.Moves = append(m.Moves, move.At)
	}
	for item := range board.Walk(boards[0].Items) {
		if mark, ok := item.(*board.Mark); ok && mark.Text != "" {
			m.Marks[mark.At] += mark.Text
		} else if ok {
			m.Marks[mark.At] += string(mark.Style.Shape)
		}
	}
	return m
}

// plainStone is one without options.
func plainStone(player board.Player) stone {
	style := *expanded("a.tex", goban(`\stone[`+player.String()+"]{A1}")).Boards[0].TopStones()[0].Style
	return stone{player, style, style}
}

var players = map[edit.Tool]board.Player{edit.Black: board.Black, edit.White: board.White}

// use does what the manual says of a tool, and reports whether it is allowed there.
func (m *model) use(tool edit.Tool, at board.Point, toggles bool) bool {
	old, hasStone := m.Stones[at]
	switch isMove := slices.Contains(m.Moves, at); tool {
	case edit.Erase:
		delete(m.Stones, at)
		delete(m.Marks, at)
		m.Moves = slices.DeleteFunc(m.Moves, func(p board.Point) bool { return p == at })
	case edit.Move:
		m.Moves, m.Stones[at], m.Turn = append(m.Moves, at), plainStone(m.Turn), m.Turn.Opponent()
		return !hasStone
	case edit.Black, edit.White:
		if old.Player != players[tool] {
			m.Stones[at] = plainStone(players[tool])
		} else if toggles {
			delete(m.Stones, at)
		}
		return !isMove
	case edit.Letter, edit.Capital:
		m.mark(at, m.nextLetter(tool), toggles && len(m.Marks[at]) == 1)
	default:
		m.mark(at, string(tool), toggles && m.Marks[at] == string(tool))
	}
	return true
}

func (m *model) mark(at board.Point, value string, isTakenOff bool) {
	m.Marks[at] = value
	if isTakenOff {
		delete(m.Marks, at)
	}
}

func (m *model) nextLetter(tool edit.Tool) string {
	used := slices.Collect(maps.Values(m.Marks))
	has := func(first, last string) bool {
		return slices.ContainsFunc(used, func(mark string) bool { return len(mark) == 1 && first <= mark && mark <= last })
	}
	letter := 'a'
	if tool == edit.Capital || has("A", "Z") && !has("a", "z") {
		letter = 'A'
	}
	for slices.Contains(used, string(letter)) {
		letter++
	}
	return string(letter)
}

var starts = []string{
	"", "\n", "\\stones[b]{A1:E2; B1:D1; C1}\\moves{C3:5}",
	"\r\n  \\stones[b]{A[1, 3], % one\r\n    B1 -| D2 % two\r\n  } % three\r\n  \\stone[white]{E5}\r\n  \\marks[triangle]{A}\r\n",
	"\n\\stones[w, mark = square]{A1 r C3}\n\\moves{E1 -- E4, % one\n D4}\\mark{C5}% two\n",
	`\stones[b]{*; B2:D4}\stones[w, shift = {1, 1}]{A1:3, B1,}`,
	`\stones[b, fill = {color = red}, mark = square]{A1:B2}\stones[w, scale = 0.8, mark = circle]{D1:3}\stones[b, forget, mark = triangle]{A4:C5}`,
	"\n  \\moves[w, from = 11, mark = circle, line = {color = blue}]{A1:5, C1}\n  \\moves{C2:4}\n  \\marks[sequence = {format = alph}]{E1:4, B1}\n",
	`\stone[w, mark = cross, forget]{C3}\marks[sequence = {format = Alph, from = 3}]{A1, B1, C1}\moves[b, shift = 1]{A3, B3, C3}`,
}

func TestAnyRunOfClicksGivesTheBoardThatWasClicked(t *testing.T) {
	tools := []edit.Tool{
		edit.Black, edit.White, edit.Move, edit.Triangle, edit.Square, edit.Circle, edit.Cross, edit.Letter, edit.Letter, edit.Capital, edit.Erase, edit.Erase,
	}
	runs := 162
	if testing.Short() {
		runs = len(starts)
	}
	for seed := range runs {
		random := rand.New(rand.NewPCG(uint64(seed), 16))
		look := []string{"5, captures = false", "5, captures = false, rotate = 90, swap colors"}[seed/len(starts)%2] // the model has no captures
		start := "Before. " + goban("[name = a, "+look+"]"+starts[seed%len(starts)]) + " After." + goban("[resume = a, "+look+"]")
		text := start
		for range 25 {
			text = clickAtRandom(t, random, tools[random.IntN(len(tools))], text)
		}
		for _, kept := range []string{"Before. ", " After.", "% one", "% two", "% three"} {
			if strings.Count(text, kept) != strings.Count(start, kept) {
				t.Errorf("seed %d: %q is lost from\n%s", seed, kept, text)
			}
		}
	}
}

// clickAtRandom uses a tool on some points of a text's first board, and returns the text after that.
func clickAtRandom(t *testing.T, random *rand.Rand, tool edit.Tool, text string) string {
	before := expanded("a.tex", text)
	want, isAllowed := modelOf(before.Boards), true
	var points []board.Point
	for _, i := range random.Perm(25)[:max(1, random.IntN(6)-2)] {
		points = append(points, board.Point{Column: 1 + i%5, Row: 1 + i/5})
	}
	for _, at := range points {
		isAllowed = want.use(tool, at, len(points) == 1) && isAllowed
	}
	changes, err := edit.Click(before, expanded, 0, tool, points)
	edited := applied(text, changes)
	after := expanded("a.tex", edited)
	got := modelOf(after.Boards)
	if tool == edit.Erase { // the last move may have gone
		want.Turn = got.Turn
	}
	if tool == edit.Move { // a move goes on in the look of the one before
		for _, at := range points {
			want.Stones[at] = stone{want.Stones[at].Player, got.Stones[at].Style, got.Stones[at].Style}
		}
	}
	diff := fmt.Sprint(err, after.Diagnostics)
	if isAllowed == (err == nil) && len(after.Diagnostics) == 0 {
		diff = ""
	}
	if diff == "" && isAllowed && fmt.Sprint(want) != fmt.Sprint(got) {
		diff = cmp.Diff(want, got)
	}
	if diff != "" {
		t.Fatalf("%s at %v on\n%s\ngives\n%s\n%s", tool, points, text, edited, diff)
	}
	return edited
}
