package analysis

import (
	"regexp"
	"slices"
	"strings"

	"gobantex/grammar"
)

// KaTrain joins the parts of a comment by one mark, and ends each of its own with the other.
const kaTrainJoint, kaTrainTag = "\u3164\u3164", "\u3164\u200b"

var (
	engineLine = grammar.Pattern(`^\s*[(（].* / [\d.,]+[kKmM]? ?[^)）]*[)）]\s*$`)
	// The Lizzies write a win rate, perhaps a line of other numbers, the engine, and perhaps the komi.
	winRateLine = grammar.Pattern(`^[^%\d]{1,30}[\d.,]+ ?%\s*(?:[(（][^)）]*[)）]\s*)?$`)
	numbersLine = grammar.Pattern(`^(?:\D{1,30}[:：]\s*[-+±]?[\d.,]+\s*(?:[(（][^)）]*[)）]\s*)?)+$`)
	namesKomi   = grammar.Pattern(`^\s*(?i:komi|[贴貼]目|コミ|덤)`)
	namesVisits = grammar.Pattern(`\d[kKmM]? ?(?i:playouts|visits|计算量|計算量)`)
)

// AuthorsPart returns a comment without what KaTrain, the two Lizzies and analyze-sgf have added. Its lines end in LF.
func AuthorsPart(comment string) string {
	comment = withoutAnalyzeSGF(comment)
	parts := slices.DeleteFunc(strings.Split(comment, kaTrainJoint), func(part string) bool { return strings.Contains(part, kaTrainTag) })
	lines := strings.Split(withoutKaTrainText(strings.Join(parts, " ")), "\n")
	for engine := len(lines) - 1; engine >= 0; engine-- {
		if start, end := lizzieBlock(lines, engine); start < end {
			lines, engine = slices.Delete(lines, start, end), start
		}
	}
	return strings.Join(lines, "\n")
}

// lizzieBlock returns the lines that Lizzie has written around one that names its engine. There are none if a line only looks so.
func lizzieBlock(lines []string, engine int) (start, end int) {
	matches := func(i int, pattern func() *regexp.Regexp) bool {
		return i >= 0 && i < len(lines) && pattern().MatchString(lines[i])
	}
	switch {
	case !strings.Contains(lines[engine], " / ") || !matches(engine, engineLine):
		return 0, 0
	case matches(engine-1, winRateLine):
		start = engine - 1
	case matches(engine-2, winRateLine) && matches(engine-1, numbersLine):
		start = engine - 2
	case matches(engine, namesVisits):
		start = engine
	default:
		return 0, 0
	}
	if matches(engine+1, namesKomi) && matches(engine+1, numbersLine) {
		return start, engine + 2
	}
	return start, engine + 1
}

// WithoutTags takes KaTrain's marks out of a text.
func WithoutTags(text string) string {
	if !strings.Contains(text, "\u3164") {
		return text
	}
	return strings.NewReplacer(kaTrainTag, "", kaTrainJoint, " ").Replace(text)
}
