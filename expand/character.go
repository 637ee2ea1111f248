package expand

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/game"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
)

// A Character is what tells the kind of book that a game would make.
type Character struct {
	// Prose is the start of what people have written in its comments, and Facts are the names of its players, event and place.
	Prose, Facts string
	// Remarks counts the nodes that have such text or a name, SideRemarks those of them off the main line, and Lettered those with signs.
	Remarks, SideRemarks, Lettered int
	// Length is the number of characters in that text.
	Length int
	// These tell the other text that comments have: a server's chat, a reviewing program's reports, and the codes of GNU Go.
	HasChat, HasEngineText, HasCodes bool
	// Analysed counts the moves of the main line that have an engine's analysis.
	Analysed int
	// AllMoves counts those of all lines, each once, and LeadIn those before the first fork.
	AllMoves, LeadIn int
	// IsJudged says that a line is called correct, and that most of them are called that or wrong.
	IsJudged bool
}

func characterOf(g *game.Game, main game.Line, lines int) Character {
	const longestProse = 20_000
	c := Character{HasCodes: g.HasCodes(), LeadIn: main.Last()}
	c.Facts = strings.Join([]string{main.Info("PB"), main.Info("PW"), main.Info("EV"), main.Info("PC")}, " ")
	ofPeople := wording.Wording{HasCodes: c.HasCodes}
	withChat, withReports := ofPeople, ofPeople
	withChat.Remarks, withReports.KeepsEngineText = style.Remarks{Chat: true}, true

	var prose strings.Builder
	for _, n := range g.Tree() {
		if n.Move() != nil {
			c.AllMoves++
		}
		if n.Get("C") == nil && n.Get("N") == nil {
			continue
		}
		step := game.StepOf(n)
		text := strings.TrimSpace(ofPeople.AuthorsText(step))
		c.HasChat = c.HasChat || text != strings.TrimSpace(withChat.AuthorsText(step))
		c.HasEngineText = c.HasEngineText || text != strings.TrimSpace(withReports.AuthorsText(step))
		text = strings.TrimSpace(n.Text("N") + " " + text)
		if text == "" {
			continue
		}
		c.Remarks, c.SideRemarks, c.Length = c.Remarks+1, c.SideRemarks+1, c.Length+utf8.RuneCountInString(text)
		if slices.ContainsFunc([]string{"LB", "L", "TR", "SQ", "CR", "MA"}, func(name string) bool { return n.Get(name) != nil }) {
			c.Lettered++
		}
		if prose.Len() < longestProse {
			prose.WriteString(text + "\n")
		}
	}
	c.Prose = prose.String()
	for i, step := range main {
		for _, n := range step.Nodes {
			if strings.TrimSpace(n.Text("N")+ofPeople.AuthorsText(game.StepOf(n))) != "" {
				c.SideRemarks--
			}
			if n.IsFork() {
				c.LeadIn = min(c.LeadIn, i)
			}
		}
		if i > 0 && slices.ContainsFunc(step.Nodes, analysis.IsIn) {
			c.Analysed++
		}
	}
	c.IsJudged = isJudged(g, lines)
	return c
}

func isJudged(g *game.Game, lines int) bool {
	const mostLines = 500 // no problem has more
	if lines < 2 || lines > mostLines {
		return false
	}
	var verdicts [3]int
	for _, solution := range g.AsProblem().Solutions(board.Neutral, func() bool { return true }) {
		verdicts[solution.Verdict]++
	}
	return verdicts[game.Correct] > 0 && 2*verdicts[game.Unjudged] <= lines
}
