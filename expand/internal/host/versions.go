package host

import (
	"slices"
	"strconv"

	"gobantex/expand/check"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file reads a picture that depends on flags once for each of their values, so that
// TeX can take its own version. That is right however the picture is stored or repeated.

// maxFlags bounds the flags that one version is chosen by. Any further ones are checked.
const maxFlags = 3

// A Version is one reading of a picture, or a choice among several.
type Version struct {
	// Flag is set for a choice, with the Value "true".
	Flag            check.Fact
	IfTrue, IfFalse *Version

	// Sink has all of one reading, but has not been ended. It is nil if that reading has errors.
	Sink Sink
	// Chosen are the flags that lead here, and Messages what TeX says if it comes here.
	Chosen, Messages []check.Fact
	// Own marks the version that gobantex follows.
	Own bool
}

// A pictureStart is all that is needed to read a picture again.
type pictureStart struct {
	checkpoint
	environment *Environment
	// in is the scanner just after the environment's name, and call the command that it has read.
	in   tex.Scanner
	call Call
	// diagnostics counts those before the picture.
	diagnostics int
}

// AllowVersions lets the picture that is beginning be read again, for other values of its flags. It must come before any argument is read.
func (c *Call) AllowVersions() {
	h := c.host
	if c.start == nil {
		c.start = &pictureStart{checkpoint: h.checkpoint(), in: *h.in, diagnostics: len(h.log.diagnostics)}
		c.start.environment, c.start.call = h.dialect.environments[c.environment], *c
	}
}

// A reading is one pass through a picture.
type reading struct {
	sink Sink
	// end is the picture's \end.
	end grammar.Span
	// flags are those that it read, and that it had not set itself.
	flags         []macro.Reading
	slides        pictureSlides
	diagnostics   []grammar.Diagnostic
	needsVersions bool
}

// isUnsettled reports whether the tests that a reading has left to TeX should be decided, in each way.
func (r reading) isUnsettled() bool { return r.needsVersions || grammar.HasErrors(r.diagnostics) }

// hasSlideVersions reports whether a picture should be read again for each slide.
func (r reading) hasSlideVersions() bool {
	isRefusal := func(d grammar.Diagnostic) bool { return d.Code == grammar.UndecidedCondition }
	return len(r.slides.numbered) > 0 && (r.needsVersions || r.slides.needsOneSlide || slices.ContainsFunc(r.diagnostics, isRefusal))
}

// noteFlags remembers which flags the open picture depends on.
func (f *frame) noteFlags(readings []macro.Reading) {
	start := f.out.start
	for _, r := range readings {
		if start == nil || r.Flag == 0 || !start.macros.Predates(r.Macro) {
			continue
		}
		isNew := !slices.ContainsFunc(f.out.flags, func(other macro.Reading) bool { return other.Name == r.Name })
		if isNew && len(f.out.flags) < 10*maxFlags {
			f.out.flags = append(f.out.flags, r)
		}
	}
}

// versionsOf returns those of a picture whose first reading has just ended, or nil if it has only that one.
func (h *Host) versionsOf(start *pictureStart, first reading) *Version {
	first.diagnostics = h.log.diagnostics[min(start.diagnostics, len(h.log.diagnostics)):]
	if h.silent || h.log.muted || h.log.stopped || first.end.Source == nil || h.trials >= maxTrials {
		return nil
	}
	failed := grammar.HasErrors(first.diagnostics)
	flag, ok := nextFlag(first, nil)
	hasFlagVersions := ok && (!failed || flag.Flag == macro.Undecided)
	if !hasFlagVersions && !first.hasSlideVersions() {
		return nil
	}
	e := explorer{Host: h, start: start, first: first}
	root := e.explore(first, nil, true)
	if !chooseOwn(root) {
		return nil
	}
	if failed {
		// The errors came of leaving a flag to TeX. They are void, as the picture works for some value of it.
		h.log.withdraw(start.diagnostics, func(d grammar.Diagnostic) bool { return d.Severity == grammar.Error })
	}
	return root
}

// nextFlag returns a flag that a reading depends on and that is not yet supposed. An
// undecided one stays in the picture's code for TeX to test, unless that led to errors.
func nextFlag(r reading, supposed []supposition) (macro.Reading, bool) {
	if len(supposed) == maxFlags {
		return macro.Reading{}, false
	}
	free := slices.DeleteFunc(slices.Clone(r.flags), func(flag macro.Reading) bool {
		return slices.ContainsFunc(supposed, func(s supposition) bool { return s.flag == flag.Name })
	})
	undecided := slices.IndexFunc(free, func(flag macro.Reading) bool { return flag.Flag == macro.Undecided })
	if undecided >= 0 && r.isUnsettled() {
		return free[undecided], true
	}
	decided := slices.IndexFunc(free, func(flag macro.Reading) bool { return flag.Flag != macro.Undecided })
	if decided < 0 {
		return macro.Reading{}, false
	}
	return free[decided], true
}

type explorer struct {
	*Host
	start *pictureStart
	first reading
}

// explore returns the versions that agree with some suppositions, given a reading made
// under them. own says that they lie on the way to gobantex's own reading.
func (e *explorer) explore(r reading, supposed []supposition, own bool) *Version {
	flag, ok := nextFlag(r, supposed)
	if !ok && r.hasSlideVersions() {
		return e.bySlide(r, supposed, own)
	}
	if !ok {
		return e.leaf(r, supposed, own)
	}
	branch := func(value macro.Truth) *Version {
		more := append(slices.Clip(supposed), supposition{flag.Name, value})
		if value == flag.Flag {
			return e.explore(r, more, own)
		}
		// A flag that only TeX knows is taken for false, as \newif leaves it.
		return e.explore(e.reread(more, nil), more, own && flag.Flag == macro.Undecided && value == macro.False)
	}
	return &Version{Flag: macro.FlagFact(flag.Name, macro.True), IfTrue: branch(macro.True), IfFalse: branch(macro.False)}
}

func (e *explorer) leaf(r reading, supposed []supposition, own bool) *Version {
	v := &Version{Own: own}
	for _, s := range supposed {
		v.Chosen = append(v.Chosen, macro.FlagFact(s.flag, s.value))
	}
	if !grammar.HasErrors(r.diagnostics) {
		v.Sink = r.sink
	}
	// TeX need not repeat the warnings that gobantex gives itself.
	v.Messages = messagesOf(slices.DeleteFunc(slices.Clone(r.diagnostics), func(d grammar.Diagnostic) bool {
		return d.Severity == grammar.Warning && e.log.seen[keyOf(d)]
	}))
	return v
}

// reread reads the picture again, with some flags supposed, and perhaps for one slide.
func (e *explorer) reread(supposed []supposition, slide *int) reading {
	var result reading
	scanner := e.start.in
	inner := e.start.frame
	inner.in, inner.out = &scanner, &target{}
	result.diagnostics = e.unrecorded(e.start.call.At, func() {
		e.revisit(e.start.checkpoint, inner, func() {
			e.suppose(supposed...)
			e.slide = slide
			e.macros.TakeReadings()
			call := e.start.call
			call.rereading = &result
			e.runBegin(e.start.environment, &call)
			e.dropTape()
			e.run()
		})
		if result.end.Source != e.first.end.Source || result.end.Start != e.first.end.Start {
			e.Report(grammar.Syntax.At(e.start.call.At, "where this "+e.start.environment.Name+" ends depends on a flag").
				WithFix(`put its \end outside the condition`))
		}
	})
	return result
}

// chooseOwn makes sure that the own version has no errors, and reports whether there is such a one.
func chooseOwn(root *Version) bool {
	leaves := root.leaves()
	if slices.ContainsFunc(leaves, func(v *Version) bool { return v.Own && v.Sink != nil }) {
		return true
	}
	good := slices.IndexFunc(leaves, func(v *Version) bool { return v.Sink != nil })
	for i, v := range leaves {
		v.Own = i == good
	}
	return good >= 0
}

// leaves returns the readings among which v chooses.
func (v *Version) leaves() []*Version {
	if v.IfTrue == nil {
		return []*Version{v}
	}
	return append(v.IfFalse.leaves(), v.IfTrue.leaves()...)
}

// bySlide returns a version for the handout, which is gobantex's own, and one for each run of slides that are alike.
func (e *explorer) bySlide(r reading, supposed []supposition, own bool) *Version {
	changes, highest := r.slides.changes()
	var later *Version
	for i, slide := range slices.Backward(changes) {
		v := e.leaf(e.reread(supposed, &slide), supposed, own && slide == macro.Handout)
		v.Chosen = append(v.Chosen, check.Fact{Kind: check.Slide, Name: "slide", Value: strconv.Itoa(slide)})
		if later != nil {
			isEarlier := check.Fact{Kind: check.Slide, Value: strconv.Itoa(changes[i+1] - 1), Other: strconv.Itoa(highest)}
			v = &Version{Flag: isEarlier, IfTrue: v, IfFalse: later}
		}
		later = v
	}
	return later
}
