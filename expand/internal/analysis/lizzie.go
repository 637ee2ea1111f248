package analysis

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"gobantex/grammar/sgf"
)

func lizzieProperty(n *sgf.Node) *sgf.Property { return cmp.Or(n.Get("LZ"), n.Get("LZOP")) }

// readLizzie reads an LZ, whose first line sums up the position and whose second has the candidates.
func (r *Reader) readLizzie(text string, p *Position) error {
	summary, rest, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(text), "\r", "\n"), "\n")
	words := strings.Fields(summary)
	// The engine's name may have blanks, and even a number. The win rate has a decimal, and the visits follow.
	start := 1
	for start+1 < len(words) && (!strings.ContainsAny(words[start], ".,") || math.IsNaN(numberOf(words[start])) || math.IsNaN(visitsOf(words[start+1]))) {
		start++
	}
	if start+1 >= len(words) {
		return errors.New("its first line has no win rate and visits")
	}
	words = words[start:]
	moves, ownership, _ := strings.Cut(rest, "ownership")
	for entry := range strings.SplitSeq(moves, "info") {
		if c, isCandidate := r.lizzieCandidate(strings.Fields(entry), len(p.Candidates)); isCandidate {
			c.Estimate = c.For(p.ToPlay)
			p.Candidates = append(p.Candidates, c)
		}
	}
	var shares []float64
	for word := range strings.FieldsSeq(ownership) {
		shares = append(shares, signOf(p.ToPlay)*numberOf(word))
	}
	p.Ownership = r.ownershipOf(shares)
	if visitsOf(words[1]) == 0 {
		return nil // the win rate is then only copied from the move before
	}
	p.Estimate = Estimate{WinRate: within(1-numberOf(words[0])/100, 0, 1), Lead: missing, Visits: visitsOf(words[1])}
	if len(words) >= 4 {
		p.Lead = within(numberOf(words[2]), -mostLead, mostLead)
	}
	p.Estimate = p.For(p.ToPlay)
	p.fillFrom(Estimate{missing, meanLead(p.Candidates), missing})
	return nil
}

// lizzieCandidate reads one, in the view of the side to play. Without a rank it comes after those with one.
func (r *Reader) lizzieCandidate(words []string, place int) (c Candidate, isCandidate bool) {
	const unranked = 1e9
	c = Candidate{Estimate: noEstimate, Prior: missing, order: unranked + float64(place)}
	for i := 0; i+1 < len(words); i += 2 {
		switch number := numberOf(words[i+1]); words[i] {
		case "move":
			c.At, isCandidate = r.game.EnginePoint(words[i+1])
		case "visits":
			c.Visits = within(number, 0, mostVisits)
		case "winrate":
			c.WinRate = within(number/10_000, 0, 1)
		case "prior":
			c.Prior = within(number/10_000, 0, 1)
		case "scoreMean":
			c.Lead = within(number, -mostLead, mostLead)
		case "order":
			c.order = number
		case "pv":
			c.Line = r.lineOf(words[i+1:])
			i += len(c.Line) - 1
		default:
			i-- // it may have no value, or several
		}
	}
	return c, isCandidate
}

// meanLead weighs the candidates' leads by their visits, as Lizzie does for a file that has no lead of its own.
func meanLead(candidates []Candidate) float64 {
	var sum, visits float64
	for _, c := range candidates {
		if !math.IsNaN(c.Lead * c.Visits) {
			sum, visits = sum+c.Lead*c.Visits, visits+c.Visits
		}
	}
	return sum / visits // with none, that is NaN
}

// visitsOf reads such as 850, 2.3k or 1.2m.
func visitsOf(word string) float64 {
	digits := strings.TrimRight(word, "kmKM")
	factor := math.Pow(1000, float64(slices.Index([]string{"", "k", "m"}, strings.ToLower(word[len(digits):]))))
	if factor < 1 || factor == 1 && strings.ContainsAny(digits, ".,") {
		return missing
	}
	return within(math.Round(numberOf(digits)*factor), 0, mostVisits)
}
