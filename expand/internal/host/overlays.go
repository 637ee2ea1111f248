package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows beamer's overlays: which slides show what, and a picture as it is on one slide.

// overlays is the part that follows them.
type overlays struct {
	core interface {
		reader
		caller
		inPicture() bool
		openPicture() Picture
		slidesOfPicture() *pictureSlides
		onlySlide() *int
		beginCondition(macro.Condition) *macro.Condition
		endCondition(*macro.Condition)
		onClose(func())
		openWrapper(tex.Token, Wrapper)
		replace(token tex.Token, read func() grammar.Text)
	}
	macros *macro.Table
}

// An overlayCommand is one of beamer's, with its number of arguments.
type overlayCommand struct {
	arguments int
	// omits says that it leaves out what it hides. The others paint that invisibly.
	omits bool
}

var overlayCommands = map[string]overlayCommand{
	"only": {1, true}, "alt": {2, true}, "temporal": {3, true},
	"uncover": {1, false}, "visible": {1, false}, "invisible": {1, false}, "onslide": {1, false}, "action": {1, false}, "alert": {1, false},
}

// overlayEnvironments are beamer's.
var overlayEnvironments = strings.Fields("onlyenv uncoverenv visibleenv invisibleenv altenv actionenv")

// pictureSlides is what the overlays of a picture say of its slides.
type pictureSlides struct {
	// steps counts the specifications with a + so far, and each \pause.
	steps int
	// numbered are the specifications that name slides by their numbers.
	numbered []macro.Overlay
	// needsOneSlide says that it would be wrong to show all that stands in it, as of \alt in a picture that no TeX will set.
	needsOneSlide bool
}

// firstStep stands for the slide that the first + of a picture names. Some slides may come before it.
const firstStep = 10

// readOverlay returns the slides of the specification that a scanner comes to next, or nil if they cannot be told.
func (o *overlays) readOverlay(s *tex.Scanner) *macro.Slides {
	written, _ := s.Between("<", ">")
	text, known := o.macros.TryExpand(written)
	overlay, ok := macro.ReadOverlay(text.String(), firstStep+o.core.slidesOfPicture().steps)
	if strings.Contains(text.String(), "+") {
		o.core.slidesOfPicture().steps++
	}
	if !known || !ok || overlay.IsRelative && !o.core.inPicture() {
		return nil
	}
	if !overlay.IsRelative && o.core.inPicture() {
		o.core.slidesOfPicture().numbered = append(o.core.slidesOfPicture().numbered, overlay)
	}
	return &overlay.Slides
}

// slidesOfArguments returns those that show each argument of an overlay command, given those of its specification.
func slidesOfArguments(command string, named *macro.Slides) []*macro.Slides {
	switch {
	case named == nil:
		return nil
	case command == "alt":
		return []*macro.Slides{named, new(named.Others())}
	case command == "temporal":
		return []*macro.Slides{new(named.Others().Without(named.Later())), named, new(named.Later())}
	case command == "invisible":
		return []*macro.Slides{new(named.Others())}
	case command == "alert":
		return []*macro.Slides{new(macro.AllSlides(named.IsRelative))}
	}
	return []*macro.Slides{named}
}

// overlay follows \only and its kin.
func (o *overlays) overlay(token tex.Token) {
	command := overlayCommands[token.Name()]
	ahead := *o.core.input()
	slides := slidesOfArguments(token.Name(), o.readOverlay(&ahead))
	if command.omits && slides != nil && o.isOnOneSlide(slides[0]) {
		shown := slices.IndexFunc(slides, func(s *macro.Slides) bool { return s.Has(*o.core.onlySlide()) })
		o.core.replace(token, func() grammar.Text {
			o.core.input().Between("<", ">")
			return macro.Choice{Branches: command.arguments, Live: shown}.Read(o.core.input())
		})
		return
	}
	if command.arguments > 1 && o.macros.WithoutTeX && o.core.inPicture() {
		o.core.slidesOfPicture().needsOneSlide = true
	}
	o.core.expectArguments(token, command.arguments, foreignCall{
		conditional: true, overlay: true, omits: command.omits, slides: slides,
		exclusive: command.arguments > 1, wrapper: o.core.inPicture() && !command.omits,
	})
}

// isOnOneSlide reports whether a picture is being read for one slide, of which some slides tell.
func (o *overlays) isOnOneSlide(slides *macro.Slides) bool {
	return o.core.onlySlide() != nil && slides != nil && !slides.IsRelative
}

// beginOverlay starts a condition that beamer decides.
func (o *overlays) beginOverlay(c macro.Condition) *macro.Condition {
	c.Overlay = true
	c.IsShown = o.isOnOneSlide(c.Slides) && c.Slides.Has(*o.core.onlySlide())
	return o.core.beginCondition(c)
}

// beginOverlayEnvironment is beginOverlay for an environment whose name was just read. It returns nil for any other environment.
func (o *overlays) beginOverlayEnvironment(token tex.Token, name string) *macro.Condition {
	if !slices.Contains(overlayEnvironments, name) {
		return nil
	}
	c := macro.Condition{At: token.Span, Omits: name == "onlyenv"}
	ahead := *o.core.input()
	slides := slidesOfArguments(strings.TrimSuffix(name, "env"), o.readOverlay(&ahead))
	if len(slides) == 1 {
		c.Slides = slides[0]
	}
	return o.beginOverlay(c)
}

// pause starts a wrapper that holds the rest of its group, for \pause or a bare \onslide<2>.
func (o *overlays) pause(token tex.Token) {
	picture := o.core.openPicture()
	o.core.openWrapper(token, Wrapper{Unbounded: true})
	c := macro.Condition{At: token.Span}
	if token.Name() == "pause" && o.core.input().Peek() != '[' {
		o.core.slidesOfPicture().steps++
		later, ok := macro.ReadOverlay("+-", firstStep+o.core.slidesOfPicture().steps)
		if ok {
			c.Slides = &later.Slides
		}
	}
	branch := o.beginOverlay(c)
	o.core.onClose(func() {
		o.core.endCondition(branch)
		picture.CloseWrapper()
	})
}

// changes returns the slides on which a picture differs from the slide before, starting with the handout,
// and the highest slide that it names.
func (p pictureSlides) changes() (slides []int, highest int) {
	for _, overlay := range p.numbered {
		highest = max(highest, overlay.Highest)
	}
	slides = []int{macro.Handout, 1}
	for slide := 2; slide <= highest+1; slide++ {
		if slices.ContainsFunc(p.numbered, func(o macro.Overlay) bool { return o.Has(slide) != o.Has(slide-1) }) {
			slides = append(slides, slide)
		}
	}
	return slides, highest
}
