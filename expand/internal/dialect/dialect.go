// Package dialect translates pgf-go's release 0.2025.03.10 into today's
// language. Nothing outside it knows an old spelling or an old meaning.
package dialect

import (
	"cmp"
	"strings"

	"gobantex/expand/board"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// A Dialect is the year of a pgf-go release.
type Dialect int

// The dialects.
const (
	Old     Dialect = 2025
	Current Dialect = 2026
)

var magicComment = grammar.Pattern(`^%[ \t]*![ \t]*gobantex[ \t]+dialect[ \t]*=[ \t]*([^\s]*)`)

// Declared returns the dialect that a comment "% !gobantex dialect = 2025" asks for.
// isVerbatim tells the offsets at which a % starts no comment.
func Declared(source *grammar.Source, isVerbatim func(offset int) bool, report func(grammar.Diagnostic)) Dialect {
	for offset := 0; ; offset++ {
		i := strings.IndexByte(source.Text[offset:], '!')
		if i < 0 {
			return Current
		}
		offset += i
		before := strings.TrimRight(source.Text[max(0, offset-80):offset], " \t")
		if !strings.HasSuffix(before, "%") || !strings.HasPrefix(strings.TrimLeft(source.Text[offset+1:], " \t"), "gobantex") {
			continue
		}
		start := max(0, offset-80) + len(before) - 1
		m := magicComment().FindStringSubmatchIndex(source.Text[start:min(len(source.Text), offset+80)])
		if m == nil || strings.HasSuffix(before, `\%`) && !strings.HasSuffix(before, `\\%`) || isVerbatim(start) {
			continue
		}
		switch year := (grammar.Span{Source: source, Start: start + m[2], End: start + m[3]}); year.String() {
		case "2025":
			return Old
		case "2026":
		default:
			report(grammar.BadValue.At(year, "there is no dialect "+grammar.Quote(year.String())).WithFix("write 2025 or 2026"))
		}
		return Current
	}
}

// Setup is the \pgfgoset that the document starts with.
func (d Dialect) Setup() string { return d.ifOld("goban = {use i, captures = false, notes = false}") }

// Look is the \pgfgoset that follows each reset of the look. The geometry is in the em that
// the package was loaded under, and only the text follows the type around the board.
func (d Dialect) Look() string {
	const em = board.PackageEm
	return d.ifOld(`goban = {hoshi = false, grid = {sep = 1.25` + em + `}, background = {sep = 0.825` + em + `}, label = {font size = {}, tight}},
		stone = {radius = 0.55` + em + `}, move = {label = {sizes = {12, 7, 5}}}, mark = {label = {sizes = {10, 6, 5}}}`)
}

// FadesOutlines says that the opacity of a stone's fill is that of its outline too.
func (d Dialect) FadesOutlines() bool { return d == Old }

// MovesOptions go before the options of \moves, which numbered only when starred.
func (d Dialect) MovesOptions(starred bool) string {
	if starred {
		return ""
	}
	return d.ifOld("numbers = false")
}

func (d Dialect) ifOld(options string) string {
	if d == Old {
		return options
	}
	return ""
}

// ItemsTakeTurn says that \stones and marks with no player are those of the side to play, until a \stone.
func (d Dialect) ItemsTakeTurn() bool { return d == Old }

// CountRunsOn says that number and turn go on from the previous board.
func (d Dialect) CountRunsOn() bool { return d == Old }

// HasOldSpellings says that the Commands exist, and \moves*.
func (d Dialect) HasOldSpellings() bool { return d == Old }

// ExchangesBoards says that there are the key "export" and \pgfgoimport.
func (d Dialect) ExchangesBoards() bool { return d != Old }

// HasMemory says that there is one memory, to which boards and single items add, and which is played again.
func (d Dialect) HasMemory() bool { return d == Old }

// IsMemory reports whether the name of a board stands for that memory.
func (d Dialect) IsMemory(name string) bool { return d.HasMemory() && name == Remembered }

// Refuse is the error for an old spelling in a document that has not asked for them.
func Refuse(at grammar.Span, old, current string) grammar.Diagnostic {
	fix := "write " + current
	if current == "" {
		fix = "drop it"
	}
	return grammar.OldSpelling.At(at, old+" is a spelling of pgf-go 0.2025.03.10").
		WithFix(fix + `, or put the comment "% !gobantex dialect = 2025" in the main file`)
}

// A Command is an old command, as a macro over today's.
type Command struct {
	Arguments int
	Body      string
	// WithThree, if set, is the body where three arguments follow.
	WithThree string
	// InGoban says that the command exists only inside a goban.
	InGoban bool
}

// Commands are the old commands by name.
var Commands = map[string]Command{
	"move":            {Body: `\moves`, InGoban: true},
	"pgfgouseprofile": {Arguments: 1, Body: `\pgfgoset{profile = #1}`},
	"pgfgousegoban":   {Arguments: 1, Body: `\pgfgoset{goban profile = #1}`},
	"pgfgouseplayers": {Arguments: 1, Body: `\pgfgoset{players profile = #1}`,
		WithThree: `\pgfgoset{players = {neutral = {profile = #1}, black = {profile = #2}, white = {profile = #3}}}`},
	"pgfgouseblack":      {Arguments: 1, Body: `\pgfgoset{players = {black = {profile = #1}}}`},
	"pgfgousewhite":      {Arguments: 1, Body: `\pgfgoset{players = {white = {profile = #1}}}`},
	"pgfgouseneutral":    {Arguments: 1, Body: `\pgfgoset{players = {neutral = {profile = #1}}}`},
	"pgfgochooseplayers": {Body: `\pgfgocopyplayers`},
}

// Advice is what to write for the command today.
func (c Command) Advice() string {
	if c.InGoban {
		return c.Body + "[numbers = false], or " + c.Body + " for the starred form"
	}
	return strings.ReplaceAll(c.Body, "#1", "...")
}

// Remembered names the one memory of the old release. A board with the name AddsToMemory adds to that.
const (
	Remembered   = "remembered"
	AddsToMemory = "remembered too"
)

// RememberItem is the key, in no reference, that "remember" on a stone or mark becomes.
const RememberItem = "remembered item"

// IgnoresStrayKeys reports whether an unknown key of a table is only worth a warning.
func (d Dialect) IgnoresStrayKeys(table string) bool { return d == Old && table == "mark" }

// Option translates one option of the named table. An old spelling is refused
// in today's dialect, and changed says that the result replaces o.
func (d Dialect) Option(table string, o option.Option, report func(grammar.Diagnostic)) (result grammar.Text, changed bool) {
	if d == Old && table == "mark" && o.Name == "fill" && o.Value.String() == "false" {
		return nil, true
	}
	if d == Old && o.Name == "n" && o.Bare() && (table == "stone" || table == "mark") {
		return grammar.Generated("white", o.Key.Place()), true // that release draws n as White; "neutral" is neutral
	}
	current, keepsValue, old := respell(table, o)
	if !old {
		return nil, false
	}
	if d != Old {
		written := o.Name
		if !keepsValue && !o.Bare() {
			written += " = {" + o.Value.String() + "}"
		}
		advice := strings.NewReplacer(RememberItem, "", AddsToMemory, "x", Remembered, "x").Replace(current)
		refusal := Refuse(o.Key.Place(), grammar.Quote(written), advice)
		if keepsValue {
			refusal = refusal.Replacing(o.Key.Place(), advice)
		} else if advice == current { // or else the author must choose a name
			refusal = refusal.Replacing(o.Whole(), advice)
		}
		report(refusal)
		return nil, true
	}
	result = grammar.Generated(current, o.Key.Place())
	if keepsValue && !o.Bare() {
		result = append(grammar.Generated(current+" = {", o.Key.Place()), o.Value...)
		result = append(result, grammar.Generated("}", o.Key.Place())...)
	}
	return result, true
}

func respell(table string, o option.Option) (current string, keepsValue, old bool) {
	const resume = "resume = {" + Remembered + ", numbers, marks}"
	isBoard := table == "goban" || table == "view"
	switch {
	case o.Name == "drop shadow" || o.Name == "drop shine":
		return strings.TrimPrefix(o.Name, "drop "), true, true
	case o.Name == "text color":
		return "color", true, true
	case table == "sequence" && o.Name == "use":
		return "true", false, true
	case o.Name == "remember" && (table == "stone" || table == "moves" || table == "mark"):
		return RememberItem, false, true
	case o.Name == "use i" && table == "pgfgoset":
		return "goban = {use i = " + cmp.Or(o.Value.String(), "true") + "}", false, true
	case !isBoard:
	case o.Name == "border":
		return "background", true, true
	case o.Name == "new remember":
		return "name = " + Remembered, false, true
	case o.Name == "remember":
		return "name = " + AddsToMemory, false, true
	case o.Name == "add to remember":
		return "name = " + AddsToMemory + ", " + resume, false, true
	case o.Name == "resume" && o.Bare():
		return resume, false, true
	case o.Name == "forget":
		return "", false, true
	case o.Name == "partial":
		if key, corners, ok := strings.Cut(o.Value.String(), "="); ok && strings.TrimSpace(key) == "from" {
			return "partial = " + strings.Join(strings.Fields(strings.Replace(corners, "to", ":", 1)), ""), false, true
		}
	}
	return "", false, false
}

var filledRectangle = grammar.Pattern(`(:?)([A-Z]{1,2}\d{1,2})\s*R\s*([A-Z]{1,2}\d)`)

// Coordinate translates an item that is not a coordinate today: "A1 R C3".
func (d Dialect) Coordinate(item string, at grammar.Span, report func(grammar.Diagnostic)) string {
	current := item
	for range 100 {
		m := filledRectangle().FindStringSubmatchIndex(current)
		if m == nil {
			break
		}
		template := "$2:$3"
		if m[3] > m[2] {
			template = ":$2 -- $2:$3" // chained to the rectangle before it
		}
		current = current[:m[0]] + string(filledRectangle().ExpandString(nil, template, current, m)) + current[m[1]:]
	}
	if current != item && d != Old {
		report(Refuse(at, "the operator R", current).Replacing(at, current))
	}
	return current
}
