package game

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// Header finds a property in the root, or in a node between it and the first move.
func (g *Game) Header(name string) *sgf.Property {
	for n := g.Root; n != nil; n = n.Child {
		if p := n.Get(name); p != nil || n.Move() != nil {
			return p
		}
	}
	return nil
}

// gameInformation are the properties that describe a whole game, and may stand on any node of its line.
var gameInformation = strings.Fields("AN BR BT CP DT EV GN GC HA KM ON OT PB PC PW RE RO RU SO TM US WR WT")

// IsInformation reports whether a property is one of those.
func IsInformation(name string) bool { return slices.Contains(gameInformation, name) }

// Info returns the text of a property that describes the game of the main line.
func (g *Game) Info(name string) string {
	text, _ := infoAlong(mainLine(g.Root), name)
	return text
}

// Info returns the text of a property that describes the line's game.
func (l Line) Info(name string) string {
	text, _ := infoAlong(l.nodes(), name)
	return text
}

// infoAlong returns the first text that some nodes have for a property, and its node.
func infoAlong(nodes iter.Seq[*sgf.Node], name string) (string, *sgf.Node) {
	for n := range nodes {
		text := strings.TrimSpace(n.Text(name))
		if text == "" && n.Parent == nil {
			text = inOtherSpelling(n, name)
		}
		if text != "" {
			return text, n
		}
	}
	return "", nil
}

// inOtherSpelling returns a fact as Cyberoro and the Nihon Ki-in write it in the root.
func inOtherSpelling(root *sgf.Node, name string) string {
	var text string
	switch name {
	case "EV":
		text = root.Text("TE")
		if len(text) <= len("1") { // in SGF, that marks a tesuji
			return ""
		}
	case "DT":
		text = root.Text("RD")
	case "KM":
		text = root.Text("KO")
	case "OT":
		text = root.Text("LT")
		if text != "" && root.Text("LC") != "" {
			text += " × " + root.Text("LC")
		}
	}
	return strings.TrimSpace(text)
}

func mainLine(root *sgf.Node) iter.Seq[*sgf.Node] {
	return func(yield func(*sgf.Node) bool) {
		n := root
		for n != nil && yield(n) {
			n = n.Child
		}
	}
}

func (l Line) nodes() iter.Seq[*sgf.Node] {
	return func(yield func(*sgf.Node) bool) {
		for _, step := range l {
			for _, n := range step.Nodes {
				if !yield(n) {
					return
				}
			}
		}
	}
}

// EndsGame reports whether the line is a game that was played: the main one, or in a file
// that merges several a side line with a result of its own.
func (l Line) EndsGame() bool {
	_, result := infoAlong(l.nodes(), "RE")
	for n := result; n != nil; n = n.Parent {
		if n.Parent != nil && n.Parent.Child != n {
			return true
		}
	}
	return l.IsMain()
}

// Komi reads KM, in points. Chinese rules give it in stones, which are worth two points
// and end in a quarter. Fox writes hundredths of either: 650 is 6.5, and 375 is 7.5.
func (l Line) Komi() float64 {
	komi, ok := parseKomi(l.Info("KM"))
	if !ok {
		return 0
	}
	isFox := strings.Contains(strings.ToLower(l[0].Text("AP", " ")), "foxwq")
	if math.Mod(komi, 25) == 0 && (isFox || slices.Contains([]float64{275, 325, 375, 550, 650, 750}, komi)) {
		komi /= 100
	}
	if math.Abs(math.Mod(komi, 0.5)) == 0.25 {
		komi *= 2
	}
	return komi
}

// Handicap is the number of handicap stones: 0, or 2 and more.
func (l Line) Handicap() int {
	stones, _ := strconv.Atoi(l.Info("HA")) // a damaged one is none
	if stones < 2 {
		return 0
	}
	return stones
}

// inCharacters turns a komi such as 黒6目半 into digits.
var inCharacters = strings.NewReplacer("黒", "", "コミ", "", "目半", ".5", "집반", ".5", "目", "", "집", "", " ", "")

func parseKomi(text string) (float64, bool) { return parseDecimal(inCharacters.Replace(text)) }

func parseDecimal(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value, err == nil && -1e4 < value && value < 1e4
}

// HasKomi reports whether KM is a number.
func (l Line) HasKomi() bool {
	_, ok := parseKomi(l.Info("KM"))
	return ok
}

// eventOfMatch finds the words by which an event is one between two players.
var eventOfMatch = grammar.Pattern(`(?i)\b(?:title|match|finals?|jubango)\b|番[勝胜碁棋]|挑戦手合|挑战赛|決勝|决赛|결승|도전기`)

// IsOfMatch reports whether the line's event is a match, whose rounds are called games.
func (l Line) IsOfMatch() bool { return eventOfMatch().MatchString(l.Info("EV")) }

// HasCodes reports whether the record is a file of GNU Go's patterns. Most of its comments start with a line of one
// letter, which tells the program how to rate the move, and its crosses only bound the patterns.
func (g *Game) HasCodes() bool {
	const fewest = 10
	comments, codes := 0, 0
	for _, n := range g.Tree() {
		comment := n.Get("C")
		if comment == nil {
			continue
		}
		comments++
		first := FirstLine(comment.Values[0])
		if len(first) == 1 && strings.Contains("USJjtT0", first) {
			codes++
		}
	}
	return codes >= fewest && 2*codes > comments
}
