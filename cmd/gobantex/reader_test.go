package main

import (
	"encoding/xml"
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobantex/expand/board"
)

// These tests play the reader of a book, who has only the page: stones, numbers, letters and notes.
// They have their own rules of Go, so that they share nothing with the code that draws.

type stonesOnBoard map[board.Point]board.Player

func neighboursOf(at board.Point, size int) []board.Point {
	all := []board.Point{{Column: at.Column - 1, Row: at.Row}, {Column: at.Column + 1, Row: at.Row}, {Column: at.Column, Row: at.Row - 1}, {Column: at.Column, Row: at.Row + 1}}
	return slices.DeleteFunc(all, func(p board.Point) bool { return min(p.Column, p.Row) < 1 || max(p.Column, p.Row) > size })
}

// smothered returns the chain on a point if it has no liberty.
func (s stonesOnBoard) smothered(at board.Point, size int) []board.Point {
	chain := []board.Point{at}
	for i := 0; i < len(chain); i++ {
		for _, next := range neighboursOf(chain[i], size) {
			if s[next] == board.Neutral {
				return nil
			}
			if s[next] == s[at] && !slices.Contains(chain, next) {
				chain = append(chain, next)
			}
		}
	}
	return chain
}

// after returns the position after a move, or nil if that is a suicide or on a stone.
func (s stonesOnBoard) after(m board.Move, size int) stonesOnBoard {
	if m.IsPass() {
		return s
	}
	next := maps.Clone(s)
	next[m.At] = m.Player
	for _, neighbour := range neighboursOf(m.At, size) {
		if next[neighbour] != m.Player.Opponent() {
			continue
		}
		for _, taken := range next.smothered(neighbour, size) {
			delete(next, taken)
		}
	}
	if s[m.At] != board.Neutral || next.smothered(m.At, size) != nil {
		return nil
	}
	return next
}

// An excerpt is some moves of a random game, with the positions around them.
type excerpt struct {
	size          int
	game          []board.Move
	first, last   int
	before, after stonesOnBoard
}

func randomExcerpt(random *rand.Rand) excerpt {
	e := excerpt{size: 5 + random.IntN(3)}
	positions := []stonesOnBoard{{}}
	for length := 20 + random.IntN(75); len(e.game) < length; {
		m := board.Move{Player: board.Black + board.Player(len(e.game)%2), At: board.Point{Column: 1 + random.IntN(e.size), Row: 1 + random.IntN(e.size)}}
		if random.IntN(40) == 0 {
			m.At = board.Point{}
		}
		next := positions[len(e.game)].after(m, e.size)
		retakesKo := !m.IsPass() && len(e.game) > 0 && maps.Equal(next, positions[len(e.game)-1])
		if next != nil && !retakesKo {
			e.game, positions = append(e.game, m), append(positions, next)
		}
	}
	e.first = 1 + random.IntN(len(e.game))
	e.last = min(e.first+random.IntN(40), len(e.game))
	e.before, e.after = positions[e.first-1], positions[e.last]
	return e
}

func (e excerpt) record() string {
	text := fmt.Sprintf("(;SZ[%d]", e.size)
	for _, m := range e.game {
		point := string([]byte{byte('a' + m.At.Column - 1), byte('a' + e.size - m.At.Row)})
		if m.IsPass() {
			point = ""
		}
		text += ";" + strings.ToUpper(m.Player.String()[:1]) + "[" + point + "]"
	}
	return text + ")"
}

// typed writes the excerpt as an author would by hand.
func (e excerpt) typed() string {
	text := fmt.Sprintf(`\begin{goban}[%d]`, e.size)
	var stones []string
	for at, player := range e.before {
		stones = append(stones, fmt.Sprintf(`\stone[%s]{%s}`, player, at.Name(false)))
	}
	slices.Sort(stones)
	var moves []string
	for _, m := range e.game[e.first-1 : e.last] {
		name := "pass"
		if !m.IsPass() {
			name = m.At.Name(false)
		}
		moves = append(moves, name)
	}
	return text + strings.Join(stones, "") + fmt.Sprintf(`\moves[%s, from = %d]{%s}\end{goban}`, e.game[e.first-1].Player, e.first, strings.Join(moves, ", "))
}

// readersBook returns boards for some excerpts, in turn from a record and typed. With series, a third kind is \sgfdiagrams.
func (p project) readersBook(count int, series bool) (excerpts []excerpt, boards []string) {
	random := rand.New(rand.NewPCG(7, 22))
	for i := range count {
		e, name := randomExcerpt(random), fmt.Sprint("g", i, ".sgf")
		p.write(name, e.record())
		source := fmt.Sprintf(`\begin{goban}[%d]\sgf[from = %d, to = %d]{%s}\end{goban}`, e.size, e.first, e.last, name)
		switch {
		case i%2 == 0:
			source = e.typed()
		case series && i%4 == 1:
			source = fmt.Sprintf(`\sgfdiagrams[from = %d, to = %d, step = 100]{%s}`, e.first, e.last, name)
		}
		excerpts, boards = append(excerpts, e), append(boards, source)
	}
	return excerpts, boards
}

// A placedText has its centre in TeX's points from the upper left corner of the board.
type placedText struct {
	text string
	x, y float64
}

// The initial style has this margin and this step between the lines. The tests look at 4 pixels to the point.
const boardMargin, lineStep, readersDPI = 8.625, 12.5, 289

// stonesIn looks at each point of a picture, near the rim of its stone, where no number reaches.
func stonesIn(picture image.Image, size int) stonesOnBoard {
	isDark := func(at board.Point, distance float64) bool {
		const scale = readersDPI / 72.27
		x := boardMargin + lineStep*float64(at.Column-1) + distance*math.Cos(1.2)
		y := boardMargin + lineStep*float64(size-at.Row) - distance*math.Sin(1.2)
		red, _, _, alpha := picture.At(int(x*scale), int(y*scale)).RGBA()
		return alpha > 0 && red < 0x9000
	}
	stones := stonesOnBoard{}
	for i := range size * size {
		switch at := (board.Point{Column: 1 + i%size, Row: 1 + i/size}); {
		case isDark(at, 4.5):
			stones[at] = board.Black
		case isDark(at, 5.5):
			stones[at] = board.White
		}
	}
	return stones
}

var notePattern = regexp.MustCompile(`^(\d+)(?:at(\w+)|:pass)$`)

// replay returns the position that a reader arrives at.
func replay(picture image.Image, texts []placedText, size int) (stonesOnBoard, error) {
	position, labels, notes := stonesIn(picture, size), map[board.Point]string{}, ""
	for _, t := range texts {
		at := board.Point{Column: 1 + int(math.Round((t.x-boardMargin)/lineStep)), Row: size - int(math.Round((t.y-boardMargin)/lineStep))}
		if t.y > 2*boardMargin+lineStep*float64(size-1) {
			notes += t.text
		} else {
			labels[at] += t.text
		}
	}
	places, moves := map[string]board.Point{}, map[int]board.Point{}
	var players [2]board.Player // of the even and the odd numbers
	for at, label := range labels {
		places[label] = at
		if number, err := strconv.Atoi(label); err == nil {
			moves[number], players[number%2], players[1-number%2] = at, position[at], position[at].Opponent()
			delete(position, at)
		}
	}
	for note := range strings.FieldsFuncSeq(notes, func(r rune) bool { return r == ',' }) {
		match := notePattern.FindStringSubmatch(note)
		if match == nil || match[2] != "" && places[match[2]].IsZero() {
			return nil, fmt.Errorf("the note %q cannot be followed", note)
		}
		number, _ := strconv.Atoi(match[1])
		moves[number] = places[match[2]]
	}
	numbers := slices.Sorted(maps.Keys(moves))
	for i, number := range numbers {
		position = position.after(board.Move{At: moves[number], Player: players[number%2]}, size)
		if position == nil || number != numbers[0]+i {
			return nil, fmt.Errorf("move %d cannot be played, of %v", number, numbers)
		}
	}
	return position, nil
}

func (p project) expectReplay(e excerpt, source string, picture image.Image, texts []placedText) {
	p.Helper()
	if got, err := replay(picture, texts, e.size); err != nil || !maps.Equal(got, e.after) {
		p.Errorf("%s\nof %s\nleads the reader to %v (%v), not to %v", source, e.record(), got, err, e.after)
	}
}

func TestAReaderCanReplayWhatTeXPrints(t *testing.T) {
	needTeX(t, "standalone.cls")
	p := newProject(t)
	excerpts, boards := p.readersBook(120, false)
	p.write("a.tex", document(`\documentclass[tikz]{standalone}`+dialect, strings.Join(boards, "\n")))
	p.run("gobantex", "run", "--strict", "pdflatex", "-halt-on-error", "-interaction=batchmode", "a.tex")
	p.run("pdftotext", "-bbox", "-raw", "a.pdf", "words.html")
	var printed struct {
		Pages []struct {
			Words []struct {
				Text   string  `xml:",chardata"`
				Left   float64 `xml:"xMin,attr"`
				Right  float64 `xml:"xMax,attr"`
				Top    float64 `xml:"yMin,attr"`
				Bottom float64 `xml:"yMax,attr"`
			} `xml:"word"`
		} `xml:"body>doc>page"`
	}
	must(t, xml.Unmarshal([]byte(p.read("words.html")), &printed))
	pictures := p.pages("a", readersDPI)
	for i, e := range excerpts {
		var texts []placedText
		for _, w := range printed.Pages[i].Words {
			texts = append(texts, placedText{w.Text, (w.Left + w.Right) / 2, (w.Top + w.Bottom) / 2})
		}
		p.expectReplay(e, boards[i], pictures[i], texts)
	}
}

// glyphsOf returns the outlines of an SVG's letters, with their places.
func (p project) glyphsOf(name string) []placedText {
	var svg struct {
		Outlines []struct {
			ID   string `xml:"id,attr"`
			Data string `xml:"d,attr"`
		} `xml:"defs>path"`
		Runs []struct {
			Transform string `xml:"transform,attr"`
			Letters   []struct {
				Outline string  `xml:"href,attr"`
				X       float64 `xml:"x,attr"`
				Y       float64 `xml:"y,attr"`
			} `xml:"use"`
		} `xml:"g"`
	}
	must(p, xml.Unmarshal([]byte(p.read(name)), &svg))
	outlines := map[string]string{}
	for _, o := range svg.Outlines {
		outlines["#"+o.ID] = o.Data
	}
	var glyphs []placedText
	for _, run := range svg.Runs {
		var scaleX, scaleY float64
		_, err := fmt.Sscanf(run.Transform, "scale(%g %g)", &scaleX, &scaleY)
		must(p, err)
		for _, l := range run.Letters {
			glyphs = append(glyphs, placedText{outlines[l.Outline], (l.X + 250) * scaleX, (l.Y - 300) * scaleY})
		}
	}
	return glyphs
}

// learnLetters returns the character of each outline, from a board that shows the alphabet in the fonts of the figures.
func (p project) learnLetters() map[string]string {
	const alphabet = "0123456789abcdefghijklmnopqrstuvwxyz,:"
	p.write("key.tex", `\begin{goban}[name = key]\mark[custom = {`+alphabet+`{\bfseries `+alphabet+`}{\small `+alphabet+`}}]{A1}\end{goban}`)
	p.run("gobantex", "render", "-o", ".", "key.tex")
	letters := map[string]string{}
	for i, glyph := range p.glyphsOf("key.svg") {
		letters[glyph.text] = string(alphabet[i%len(alphabet)])
	}
	return letters
}

func TestAReaderCanReplayWhatRenderDraws(t *testing.T) {
	p := newProject(t)
	figures := 200
	if testing.Short() {
		figures = 16
	}
	excerpts, boards := p.readersBook(figures, true)
	p.write("a.tex", strings.Join(boards, "\n"))
	p.run("gobantex", "render", "--strict", "-o", ".", "a.tex")
	p.run("gobantex", "render", "--format", "png", "--dpi", strconv.Itoa(readersDPI), "-o", ".", "a.tex")
	letters, withNotes := p.learnLetters(), 0
	for i, e := range excerpts {
		name := fmt.Sprintf("diagram-%03d", i+1)
		texts := p.glyphsOf(name + ".svg")
		for k := range texts {
			texts[k].text = letters[texts[k].text]
		}
		picture := p.picture(name + ".png")
		if picture.Bounds().Dy() > picture.Bounds().Dx() {
			withNotes++
		}
		p.expectReplay(e, boards[i], picture, texts)
	}
	if withNotes < len(excerpts)/4 {
		t.Errorf("only %d figures have notes, so the games are too tame", withNotes)
	}
}
