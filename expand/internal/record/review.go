package record

import (
	"cmp"
	"math"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/analysis"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/style"
)

// This file draws a record's AI analysis on a board.

// review returns the analysis of the player's line.
func (p *player) review() *analysis.Reader {
	if p.analysis == nil {
		p.analysis = analysis.NewReader(p.Game, p.line)
	}
	return p.analysis
}

// commandFor returns the one that draws move i, which is outlined in the colour of its loss if that is wanted.
func (p *player) commandFor(i int, isNumbered bool) *diagram.Command {
	if !isNumbered || !p.options.AI.Colored {
		return p.moves
	}
	color := p.options.AI.ColorOf(p.review().Loss(i))
	if color == "" {
		return p.moves
	}
	outline := func(s *style.Stone) { s.Style.Line = board.Line{On: true, Color: color, Width: "1.6pt", Opacity: "1"} }
	return &diagram.Command{Context: p.context, IsRecorded: true, IsMove: true, Stone: p.moves.Stone.Then(outline)}
}

// analyse adds the engine's line, the ownership and the candidates of the position after move k.
func (p *player) analyse(k int, line style.EngineLine) Choices {
	o := p.options.AI
	if line.Count == 0 && !o.Ownership.On && o.Candidates.Count == 0 {
		return Choices{}
	}
	position := p.review().At(k)
	if position.Property == nil {
		return Choices{}
	}
	played := lineOf(position, line.Count)
	number := line.From
	if number == 0 && k > 0 {
		number = p.number(k) + 1
	}
	p.playLine(position, played, cmp.Or(number, 1))
	choices := Choices{position, min(o.Candidates.Count, len(position.Candidates))}
	if o.Ownership.On {
		p.markOwnership(position, position.Candidates[:choices.count])
	}
	for i, c := range position.Candidates[:choices.count] {
		if !c.At.IsZero() && !slices.Contains(played, c.At) {
			p.markCandidate(position, i)
		}
	}
	return choices
}

// lineOf returns at most some moves of the best candidate's line.
func lineOf(position *analysis.Position, most int) []board.Point {
	if len(position.Candidates) == 0 {
		return nil
	}
	line := position.Candidates[0].Line
	if len(line) == 0 {
		line = []board.Point{position.Candidates[0].At}
	}
	return line[:min(most, len(line))]
}

func (p *player) playLine(position *analysis.Position, line []board.Point, number int) {
	m := diagram.Move{Move: board.Move{Player: position.ToPlay}, Number: number, Numbered: true, Origin: p.Origin(position.Property)}
	for _, m.At = range line {
		if !m.IsPass() {
			p.fits(m.At)
		}
		if result := p.board.Play(p.moves, m); result.Clashes || result.Occupied {
			p.Report(result.Warning(p.context.At, m, p.board.Frame.UseI))
		}
		m.Number, m.Player = m.Number+1, m.Player.Opponent()
	}
}

// markOwnership leaves out the points of numbered stones and of some candidates, whose text a square would hide.
func (p *player) markOwnership(position *analysis.Position, lettered []analysis.Candidate) {
	o := p.options.AI.Ownership
	// Squares of one size are drawn together, and no eye tells more sizes than these.
	const levels = 20
	levelOf := func(owned analysis.Owned) float64 { return math.Round(owned.Share * levels) }
	byLevel := func(a, b analysis.Owned) int { return cmp.Compare(levelOf(a), levelOf(b)) }
	sorted := slices.SortedStableFunc(slices.Values(position.Ownership), byLevel)
	context, settings := p.context, *p.context.Settings
	for side, patch := range o.Players {
		patch.Apply(&settings.Players[side])
	}
	context.Settings = &settings
	commands := map[float64]*diagram.Command{}
	for _, owned := range sorted {
		level, owner := levelOf(owned), board.Black
		if level < 0 {
			owner = board.White
		}
		isUncertain := level == 0 || math.Abs(owned.Share) < o.Threshold
		if isUncertain || !p.fits(owned.At) || p.board.Position().At(owned.At) == owner {
			continue
		}
		isNumbered, _ := p.board.Numbered(owned.At)
		if isNumbered || slices.ContainsFunc(lettered, func(c analysis.Candidate) bool { return c.At == owned.At }) {
			continue
		}
		if commands[level] == nil {
			square := diagram.Shape(board.TerritorySquare).Then(func(m *style.Mark) {
				m.Player, m.HasPlayer, m.Style.Scale = owner, true, math.Abs(level)/levels*o.Size
			})
			commands[level] = &diagram.Command{Context: context, Mark: square}
		}
		p.board.Mark(commands[level], owned.At, p.Origin(position.Property))
	}
}

func (p *player) markCandidate(position *analysis.Position, i int) {
	o, c := p.options.AI, position.Candidates[i]
	if color := o.ColorOf(position.LossOf(c)); color != "" {
		p.mark(position.Property, diagram.Shape(board.FilledCircle).Then(func(m *style.Mark) {
			m.HasPlayer, m.Style.Scale = true, 1.9
			m.Style.Fill = board.Fill{On: true, Color: color, Opacity: "1", Pattern: board.Pattern{Color: m.Style.Fill.Pattern.Color}}
		}), c.At)
	}
	letter := diagram.Label(Choices{position: position}.text(o.Candidates.Text, i, o)).Then(o.Candidates.Mark)
	if i == 0 {
		letter = letter.Then(o.Candidates.Best)
	}
	p.mark(position.Property, letter, c.At)
}

// ExtentOfLine returns the box around at most some moves of the engine's line in a position.
func ExtentOfLine(position *analysis.Position, most int) board.Window {
	var box board.Window
	for _, at := range lineOf(position, most) {
		box = box.Union(board.Between(at, at))
	}
	return box
}
