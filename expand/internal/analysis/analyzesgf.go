package analysis

import (
	"regexp"
	"strings"
	"sync"

	"gobantex/grammar"
)

// This file knows the comments that analyze-sgf writes for Sabaki.

var (
	// report matches what is said of the game, of a move with its lists, or of the position that ends the game.
	report = sync.OnceValue(func() *regexp.Regexp {
		const game = `# Analyze-SGF Report\n(?s:.*?)\nAnalyzed by .*`
		const move = `(?:Move|A variation of move) \d+\n\n\* Win rate: .*(?:\n\* .*)*`
		const lists = `(?:\n\n(?:Bad moves left|The proposed variations)\n(?:\n(?:\*|\d+\.) .*)+)*`
		const end = `The proposed variations\n(?:\n\d+\. .* visits\))+`
		return regexp.MustCompile(`(?m)^(?:` + game + `|` + move + lists + `|` + end + `)`)
	})
	// proposal matches such as "1. BD3 D16 R16 (W 60.42%, W 0.89, 81 visits)".
	proposal = grammar.Pattern(`^\d+\. (\w\w[\w ]*) \(([BW] [\d.]+%)(?:, ([BW] -?[\d.]+))?(?:, (\d+) visits)?\)`)
)

func mayBeAnalyzeSGF(comment string) bool {
	return containsAnyOf(comment, "* Win rate: ", "The proposed variations", "# Analyze-SGF Report")
}

func withoutAnalyzeSGF(comment string) string {
	if !mayBeAnalyzeSGF(comment) {
		return comment
	}
	return report().ReplaceAllString(comment, "")
}

func analyzeSGFReports(comment string) []string {
	if !mayBeAnalyzeSGF(comment) {
		return nil
	}
	return report().FindAllString(comment, -1)
}

// readAnalyzeSGF reads the last report of a comment.
func readAnalyzeSGF(comment string) moveReport {
	found := moveReport{Estimate: noEstimate}
	reports := analyzeSGFReports(comment)
	if len(reports) == 0 {
		return found
	}
	for line := range strings.Lines(reports[len(reports)-1]) {
		label, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch label {
		case "* Win rate":
			found.WinRate = winRateOf(value)
		case "* Score lead":
			found.Lead = leadOf(value)
		case "* Visits":
			found.Visits = visitsOf(value)
		}
		parts := proposal().FindStringSubmatch(line)
		if parts != nil {
			estimate := Estimate{WinRate: winRateOf(parts[2]), Lead: leadOf(parts[3]), Visits: visitsOf(parts[4])}
			found.alternatives = append(found.alternatives, alternativeOf(parts[1], estimate))
		}
	}
	return found
}
