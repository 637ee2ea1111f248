package macro

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// This file reads beamer's overlay specifications, such as <2-4> and <+->.

// lastSlide stands for itself and all later slides.
const lastSlide = 1023

// Slides is a set of the slides of a frame.
type Slides struct {
	// bits has one for each slide. Bit 0 is the handout, which shows all that does not opt out.
	bits [(lastSlide + 1) / 64]uint64
	// IsRelative says that the slides were named by + or a dot, so that only their distances are known.
	IsRelative bool
}

// Handout is the number that Has takes for the handout.
const Handout = 0

// AllSlides returns the set that lacks none.
func AllSlides(isRelative bool) Slides { return Slides{IsRelative: isRelative}.Others() }

// Has reports whether a slide is in the set.
func (s Slides) Has(slide int) bool { return s.bits[slide/64]>>(slide%64)&1 == 1 }

func (s *Slides) add(first, last int) {
	for slide := first; slide <= min(last, lastSlide); slide++ {
		s.bits[slide/64] |= 1 << (slide % 64)
	}
}

// IsEmpty reports whether the set has no slide. The handout does not count.
func (s Slides) IsEmpty() bool {
	s.bits[0] &^= 1 << Handout
	return s.bits == Slides{}.bits
}

// Others returns the slides that are not in the set.
func (s Slides) Others() Slides {
	for i := range s.bits {
		s.bits[i] = ^s.bits[i]
	}
	return s
}

// And returns the slides that are in both sets.
func (s Slides) And(other Slides) Slides {
	for i := range s.bits {
		s.bits[i] &= other.bits[i]
	}
	return s
}

// Or returns the slides that are in either set.
func (s Slides) Or(other Slides) Slides { return s.Others().Without(other).Others() }

// Without returns the slides that are not in another set.
func (s Slides) Without(other Slides) Slides { return s.And(other.Others()) }

// Later returns the slides that are not in the set, and that follow its first one. \temporal has a branch for them.
func (s Slides) Later() Slides {
	first := 1
	for first <= lastSlide && !s.Has(first) {
		first++
	}
	later := Slides{IsRelative: s.IsRelative}
	later.add(first, lastSlide)
	return later.Without(s)
}

// An Overlay is one specification.
type Overlay struct {
	Slides
	// Highest is the highest number that it names. The frame has at least so many slides.
	Highest int
}

// ReadOverlay reads what stands between < and >, and reports whether its slides can be told. next is the slide that + names.
func ReadOverlay(specification string, next int) (Overlay, bool) {
	var o Overlay
	slides, inHandout := "1-", true
	for part := range strings.SplitSeq(withoutBlanks(specification), "|") {
		mode, list, hasMode := strings.Cut(part, ":")
		switch {
		case !hasMode:
			slides = part
		case mode == "beamer":
			slides = list
		case mode == "handout" && list == "0":
			inHandout = false
		case list != "0" || mode != "trans" && mode != "article":
			return o, false
		}
	}
	if inHandout {
		o.add(Handout, Handout)
	}
	o.IsRelative = strings.ContainsAny(slides, "+.")
	for stretch := range strings.SplitSeq(slides, ",") {
		if !o.addStretch(stretch, next) {
			return o, false
		}
	}
	return o, true
}

// stretchPattern matches such as 2, 2-4, -4, +- and +(1)-. Its groups are the first slide, the dash and the last slide.
var stretchPattern = sync.OnceValue(func() *regexp.Regexp {
	const slide = `(\d{1,3}|[+.](?:\(-?\d{1,3}\))?)?`
	return regexp.MustCompile(`^` + slide + `(-)?` + slide + `$`)
})

func (o *Overlay) addStretch(stretch string, next int) bool {
	match := stretchPattern().FindStringSubmatch(stretch)
	if match == nil || stretch == "" {
		return false
	}
	ends := [2]int{1, lastSlide}
	for i, written := range []string{match[1], match[3]} {
		if written == "" {
			continue
		}
		slide, isRelative := slideOf(written, next)
		if isRelative != o.IsRelative || slide >= lastSlide {
			return false
		}
		ends[i] = slide
		o.Highest = max(o.Highest, slide)
	}
	if match[2] == "" {
		ends[1] = ends[0]
	}
	o.add(max(ends[0], 1), ends[1])
	return true
}

// slideOf reads such as 3, +, a dot or +(2).
func slideOf(written string, next int) (slide int, isRelative bool) {
	offset, _ := strconv.Atoi(strings.Trim(written, "+.()")) // a bare sign has none
	switch written[0] {
	case '+':
		return next + offset, true
	case '.':
		return next - 1 + offset, true
	}
	return offset, false
}
