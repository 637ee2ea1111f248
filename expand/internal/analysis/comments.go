package analysis

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// KaTrain joins the parts of a comment by one mark, and ends each of its own with the other.
const kaTrainJoint, kaTrainTag = "\u3164\u3164", "\u3164\u200b"

var (
	engineLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*[(（].* / [\d.,]+[kKmM]? ?[^)）]*[)）]\s*$`) })
	komiLine   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\D{1,20}[:：]\s*-?[\d.,]+\s*$`) })
	// report matches what analyze-sgf writes for Sabaki: of the game, or of a move with its lists.
	report = sync.OnceValue(func() *regexp.Regexp {
		const game = `# Analyze-SGF Report\n(?s:.*?)\nAnalyzed by .*`
		const move = `(?:Move|A variation of move) \d+\n\n\* Win rate: .*(?:\n\* .*)*`
		const lists = `(?:\n\n(?:Bad moves left|The proposed variations)\n(?:\n(?:\*|\d+\.) .*)+)*`
		return regexp.MustCompile(`(?m)^(?:` + game + `|` + move + lists + `)`)
	})
)

// AuthorsPart returns a comment without what KaTrain, the two Lizzies and analyze-sgf have added. Its lines end in LF.
func AuthorsPart(comment string) string {
	comment = report().ReplaceAllString(comment, "")
	parts := slices.DeleteFunc(strings.Split(comment, kaTrainJoint), func(part string) bool { return strings.Contains(part, kaTrainTag) })
	lines := strings.Split(strings.Join(parts, " "), "\n")
	engine := slices.IndexFunc(lines, engineLine().MatchString)
	if engine < 0 {
		return strings.Join(lines, "\n")
	}
	start, end := engine, engine+1
	for i := engine - 1; i >= max(0, engine-2) && start == engine; i-- {
		if strings.Contains(lines[i], "%") {
			start = i
		}
	}
	if end < len(lines) && komiLine().MatchString(lines[end]) {
		end++
	}
	return strings.Join(slices.Delete(lines, start, end), "\n")
}

// WithoutTags takes KaTrain's marks out of a text.
func WithoutTags(text string) string {
	if !strings.Contains(text, "\u3164") {
		return text
	}
	return strings.NewReplacer(kaTrainTag, "", kaTrainJoint, " ").Replace(text)
}
