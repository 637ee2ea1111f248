package macro

import (
	"slices"
	"testing"

	"gobantex/expand/check"
	"gobantex/grammar"
)

func TestPGFMathPrintsAndRoundsAsPGFDoes(t *testing.T) {
	for formula, want := range map[string]string{
		"7": "7", "1.50": "1.50", "1+2": "3.0", "5-7": "-2.0", "2*{1+0.25}": "2.5", "1/3": "0.33333", "-(1-3)": "2.0",
		"9/5*5": "8.99994", "int(-2.7)": "-2", "mod(7, 4)": "3.0", "+1*2+3": "5.0", "1/0.5": "2.0",
		"1/0": "", "mod(1, 0)": "", "200*200": "", "-200*200": "", "(1": "", "1 2": "", "sin(1)": "",
	} {
		table, s := withDefinitions(formula, nil)
		got, ok := table.PGFMath(rest(s), false)
		if ok != (want != "") || ok && (got.Text != want || got.Approximate != (formula == "1/0.5")) {
			t.Errorf("%s gives %+v and %v, want %q", formula, got, ok, want)
		}
	}
}

// firstSlides lists those of the handout, which is 0, and of the first five slides that a set has.
func firstSlides(s Slides) string {
	var digits []byte
	for slide := range 6 {
		if s.Has(slide) {
			digits = append(digits, byte('0'+slide))
		}
	}
	return string(digits)
}

func TestOverlaysNameTheirSlidesAsInBeamer(t *testing.T) {
	type reading struct {
		slides, later string
		highest       int
		isRelative    bool
	}
	for specification, want := range map[string]reading{
		"2":                {"02", "345", 2, false},
		"2-4":              {"0234", "5", 4, false},
		"-2, 4-":           {"01245", "3", 4, false},
		"beamer:2|trans:0": {"02", "345", 2, false},
		"2|article:0":      {"02", "345", 2, false},
		"2|second:0":       {},
		"3-|handout:0":     {"345", "", 3, false},
		"+-":               {"0345", "", 3, true},
		".":                {"02", "345", 2, true},
		"+(-2)-.(2)":       {"01234", "5", 4, true},
		"2-+":              {}, "handout:2": {}, "two": {}, "1,": {},
	} {
		o, ok := ReadOverlay(specification, 3)
		got := reading{firstSlides(o.Slides), firstSlides(o.Later()), o.Highest, o.IsRelative}
		if ok != (want != reading{}) || ok && got != want {
			t.Errorf("<%s> gives %+v and %v, want %+v", specification, got, ok, want)
		}
	}
}

func TestSetsOfSlidesCombine(t *testing.T) {
	early, _ := ReadOverlay("-3", 1)
	late, _ := ReadOverlay("3-|handout:0", 1)
	got := []string{
		firstSlides(early.And(late.Slides)),
		firstSlides(early.Or(late.Slides)), firstSlides(early.Without(late.Slides)),
	}
	if !slices.Equal(got, []string{"3", "012345", "012"}) || !late.Has(lastSlide) {
		t.Errorf("got %q", got)
	}
	handout := (Slides{bits: [16]uint64{1}})
	if !handout.IsEmpty() || early.IsEmpty() {
		t.Error("only the handout counts as no slide")
	}
}

func TestEachKindOfFlagIsDeclaredAndStatedInItsOwnWay(t *testing.T) {
	for flag, want := range map[string]struct {
		asTrue string
		fact   check.Fact
	}{
		"ifon": {`\newif\ifon\ontrue`, check.Fact{Kind: check.Flag, Name: "ifon", Value: "true"}},
		"if" + TogglePrefix + "t": {
			`\newtoggle{t}\toggletrue{t}`, check.Fact{Kind: check.Toggle, Name: "t", Value: "true"},
		},
		presencePrefix + "a@b": {
			`\makeatletter\let\a@b\undefined\def\a@b{}\makeatother`, check.Fact{Kind: check.Defined, Name: "a@b"},
		},
	} {
		if _, asTrue := Declarations(flag); asTrue != want.asTrue || FlagFact(flag, True) != want.fact {
			t.Errorf("%s gives %s and %+v", flag, asTrue, FlagFact(flag, True))
		}
	}
}

func TestAVisitToThePastLeavesNoTrace(t *testing.T) {
	table, _ := withDefinitions(`\def\a{old}`, nil)
	define := func(name, text string) {
		table.Define(Macro{Name: name, Body: grammar.Generated(text, grammar.Span{})}, false)
	}
	group, past := table.Mark(), table.Snapshot()
	define("a", "new")
	var texts []string
	look := func() { texts = append(texts, table.Lookup("a").Body.String()) }
	table.Revisit(past, func() {
		look()
		define("b", "passing")
	})
	look()
	if table.Lookup("b") != nil || past.Predates(table.Lookup("a")) {
		t.Error("the past has changed the present")
	}
	table.Restore(group)
	look()
	if !slices.Equal(texts, []string{"old", "new", "old"}) || !past.Predates(table.Lookup("a")) {
		t.Errorf("the macro was %q", texts)
	}
}
