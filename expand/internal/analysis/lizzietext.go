package analysis

import (
	"strings"

	"gobantex/grammar"
)

var (
	// sidesWinRate has the name of Black, or else of White, and that side's percentage.
	sidesWinRate  = grammar.Pattern(`^\s*(?:((?i:black)\b|[黑黒흑])|(?i:white)\b|[白백])[^%\d]*([\d.,]+) ?%`)
	enginesVisits = grammar.Pattern(`.* / ([\d.,]+[kKmM]?)`)
)

// readLizzieText reads the win rate and the visits of a comment's block, if there is only one and it names a side.
// Its lead is left out, since the text does not say whose that is.
func readLizzieText(comment string) Estimate {
	if !strings.Contains(comment, " / ") {
		return noEstimate
	}
	var winRates, engines []string
	lines := strings.Split(comment, "\n")
	for engine := range lines {
		start, end := lizzieBlock(lines, engine)
		if start < end {
			winRates, engines = append(winRates, lines[start]), append(engines, lines[engine])
		}
	}
	if len(engines) != 1 {
		return noEstimate
	}
	parts := sidesWinRate().FindStringSubmatch(winRates[0])
	visits := visitsOf(enginesVisits().FindStringSubmatch(engines[0])[1])
	if parts == nil || visits == 0 { // without visits the win rate is only copied from the move before
		return noEstimate
	}
	side := "B"
	if parts[1] == "" {
		side = "W"
	}
	return Estimate{WinRate: winRateOf(side + parts[2]), Lead: missing, Visits: visits}
}
