// Package analysis reads what the programs for reviewing games store in a record. All its numbers are
// in Black's view, and one that the record lacks is NaN. It knows no TeX and no style.
package analysis

import (
	"cmp"
	"math"
	"slices"

	"gobantex/expand/board"
	"gobantex/expand/internal/game"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// An Estimate is how a position or a move stands.
type Estimate struct {
	// WinRate is from 0 to 1, and Lead is in points.
	WinRate, Lead, Visits float64
}

var (
	missing    = math.NaN()
	noEstimate = Estimate{missing, missing, missing}
)

// A Position is the analysis of the board after a move.
type Position struct {
	Estimate
	ToPlay board.Player
	// Candidates are the engine's moves, the best first.
	Candidates []Candidate
	// Ownership is from -1 for White to 1 for Black.
	Ownership []Owned
	// Property is the one that has the candidates. It may be the comment of the next move.
	Property *sgf.Property
}

// A Candidate is a move that the engine has looked at.
type Candidate struct {
	Estimate
	// At is the zero Point for a pass.
	At    board.Point
	Prior float64
	// Line starts with the candidate itself.
	Line []board.Point

	order float64
}

// Owned is the ownership of one point.
type Owned struct {
	At    board.Point
	Share float64
}

// signOf is 1 for Black and -1 for White.
func signOf(p board.Player) float64 {
	if p == board.White {
		return -1
	}
	return 1
}

// For returns an estimate in a player's view. Given one in White's view, it also returns Black's.
func (e Estimate) For(p board.Player) Estimate {
	if p == board.White {
		e.WinRate, e.Lead = 1-e.WinRate, -e.Lead
	}
	return e
}

// fillFrom takes what e lacks from another estimate.
func (e *Estimate) fillFrom(other Estimate) {
	for _, pair := range [][2]*float64{{&e.WinRate, &other.WinRate}, {&e.Lead, &other.Lead}, {&e.Visits, &other.Visits}} {
		if math.IsNaN(*pair[0]) {
			*pair[0] = *pair[1]
		}
	}
}

// LossOf returns the points that a candidate loses against the best.
func (p *Position) LossOf(c Candidate) float64 {
	return signOf(p.ToPlay) * (p.Candidates[0].Lead - c.Lead)
}

// A Reader has the analysis of one line. It decodes a node when that is first asked for.
type Reader struct {
	game      *game.Game
	line      game.Line
	positions map[int]*Position
}

// NewReader returns one that has decoded nothing yet.
func NewReader(g *game.Game, line game.Line) *Reader {
	return &Reader{game: g, line: line, positions: map[int]*Position{}}
}

// properties lists those that hold analysis.
func properties() []string {
	return []string{"KT", "LZ", "LZOP", "QKGV", "QLZV", "SBKV", "SBKS", "OGSC"}
}

func hasProperty(n *sgf.Node) bool {
	return slices.ContainsFunc(properties(), func(name string) bool { return n.Get(name) != nil })
}

// At returns the analysis after move k, which may be empty. Comments give what the properties lack.
func (r *Reader) At(k int) *Position {
	if r.positions[k] != nil {
		return r.positions[k]
	}
	p := &Position{Estimate: noEstimate, ToPlay: r.toPlay(k)}
	r.positions[k] = p
	if !r.game.Spend(0) {
		return p
	}
	for _, n := range slices.Backward(r.line[k].Nodes) {
		if hasProperty(n) {
			r.decode(n, p)
			break
		}
	}
	r.fillFromComments(k, p)
	return p
}

func (r *Reader) toPlay(k int) board.Player {
	switch pl := r.line[k].Get("PL"); {
	case pl != nil:
		return game.PlayerOf(pl)
	case k < r.line.Last():
		return r.line[k+1].Move.Player
	case k > 0:
		return r.line[k].Move.Player.Opponent()
	case r.line.Handicap() > 1:
		return board.White
	}
	return board.Black
}

func (r *Reader) decode(n *sgf.Node, p *Position) {
	warn := func(property *sgf.Property, err error) {
		if err != nil {
			r.game.Report(grammar.SGFContent.At(r.game.Place(property), "the analysis in this "+property.Name+" is damaged, and is left out: "+err.Error()))
		}
	}
	kaTrain, lizzie := n.Get("KT"), lizzieProperty(n)
	p.Property = cmp.Or(kaTrain, lizzie)
	if kaTrain != nil {
		warn(kaTrain, r.readKaTrain(kaTrain.Values, p))
	} else if lizzie != nil {
		if move := n.Move(); move != nil { // Lizzie lets the other side play, whoever does so in the record
			p.ToPlay = r.game.MoveOf(move).Player.Opponent()
		}
		warn(lizzie, r.readLizzie(sgf.Text(lizzie.Values[0]), p))
	}
	slices.SortStableFunc(p.Candidates, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(a.order, b.order), -int(signOf(p.ToPlay))*cmp.Compare(a.Lead, b.Lead))
	})
	for _, name := range []string{"QKGV", "QLZV", "SBKV", "SBKS", "OGSC"} {
		if property := n.Get(name); property != nil {
			estimate, err := deepest(property)
			warn(property, err)
			p.fillFrom(estimate)
		}
	}
}

// deepest returns the estimate with the most visits, of the several that q5Go may keep.
func deepest(property *sgf.Property) (Estimate, error) {
	best, err := readNumbers(property.Name, property.Values[0])
	for _, value := range property.Values[1:] {
		other, otherErr := readNumbers(property.Name, value)
		if otherErr == nil && (err != nil || other.Visits > best.Visits) {
			best, err = other, nil
		}
	}
	return best, err
}

// Loss returns the points that move k has cost its player.
func (r *Reader) Loss(k int) float64 {
	if k < 1 {
		return missing
	}
	return signOf(r.line[k].Move.Player) * (r.At(k-1).Lead - r.At(k).Lead)
}

// Mistakes returns the n costliest moves of a player, or with Neutral of both, in the order of play.
// Without any loss in points, the drop in the win rate ranks them.
func (r *Reader) Mistakes(n int, player board.Player) []int {
	if n == 0 {
		return nil
	}
	losses := make([]float64, len(r.line))
	hasPoints := false
	for k := 1; k < len(losses); k++ {
		losses[k] = r.Loss(k)
		hasPoints = hasPoints || !math.IsNaN(losses[k])
	}
	var moves []int
	for k := 1; k < len(losses); k++ {
		mover := r.line[k].Move.Player
		if !hasPoints {
			losses[k] = signOf(mover) * (r.At(k-1).WinRate - r.At(k).WinRate)
		}
		// Rounding keeps equal losses equal, whatever their subtraction has done to them.
		losses[k] = math.Round(losses[k]*1e9) / 1e9
		if losses[k] > 0 && (player == board.Neutral || player == mover) {
			moves = append(moves, k)
		}
	}
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(losses[b], losses[a]) })
	return slices.Sorted(slices.Values(moves[:min(n, len(moves))]))
}

// lineOf reads an engine's points, up to the first bad one.
func (r *Reader) lineOf(names []string) []board.Point {
	var line []board.Point
	for _, name := range names {
		at, isPoint := r.game.EnginePoint(name)
		if !isPoint {
			break
		}
		line = append(line, at)
	}
	return line
}

// ownershipOf places shares that run by rows from the top. With too few there is none.
func (r *Reader) ownershipOf(shares []float64) []Owned {
	var owned []Owned
	if len(shares) < r.game.Size.Columns*r.game.Size.Rows {
		return nil
	}
	for i, share := range shares[:r.game.Size.Columns*r.game.Size.Rows] {
		if !math.IsNaN(share) {
			owned = append(owned, Owned{r.game.NthPoint(i), min(max(share, -1), 1)})
		}
	}
	return owned
}
