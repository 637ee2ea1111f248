package host

import (
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/check"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file follows beamer's overlays: which slides show what, and a picture as it is on one slide.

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
}

// firstStep stands for the slide that the first + of a picture names. Some slides may come before it.
const firstStep = 10

// readOverlay returns the slides of the specification that a scanner comes to next, or nil if they cannot be told.
func (h *Host) readOverlay(s *tex.Scanner) *macro.Slides {
	written, _ := s.Between("<", ">")
	text, known := h.macros.TryExpand(written)
	overlay, ok := macro.ReadOverlay(text.String(), firstStep+h.out.slides.steps)
	if strings.Contains(text.String(), "+") {
		h.out.slides.steps++
	}
	if !known || !ok || overlay.IsRelative && !h.inPicture() {
		return nil
	}
	if !overlay.IsRelative && h.inPicture() {
		h.out.slides.numbered = append(h.out.slides.numbered, overlay)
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
func (h *Host) overlay(token tex.Token) {
	command := overlayCommands[token.Name()]
	ahead := *h.in
	slides := slidesOfArguments(token.Name(), h.readOverlay(&ahead))
	if command.omits && slides != nil && h.isOnOneSlide(slides[0]) {
		shown := slices.IndexFunc(slides, func(s *macro.Slides) bool { return s.Has(*h.slide) })
		h.replace(token, func() grammar.Text {
			h.in.Between("<", ">")
			return macro.Choice{Branches: command.arguments, Live: shown}.Read(h.in)
		})
		return
	}
	h.expectArguments(token, command.arguments, foreignCall{
		conditional: true, overlay: true, omits: command.omits, slides: slides,
		exclusive: command.arguments > 1, wrapper: h.inPicture() && !command.omits,
	})
}

// isOnOneSlide reports whether a picture is being read for one slide, of which some slides tell.
func (h *Host) isOnOneSlide(slides *macro.Slides) bool {
	return h.slide != nil && slides != nil && !slides.IsRelative
}

// beginOverlay starts a condition that beamer decides.
func (h *Host) beginOverlay(c macro.Condition) *macro.Condition {
	c.Overlay = true
	c.IsShown = h.isOnOneSlide(c.Slides) && c.Slides.Has(*h.slide)
	return h.beginCondition(c)
}

// beginOverlayEnvironment is beginOverlay for an environment whose name was just read. It returns nil for any other environment.
func (h *Host) beginOverlayEnvironment(token tex.Token, name string) *macro.Condition {
	if !slices.Contains(overlayEnvironments, name) {
		return nil
	}
	c := macro.Condition{At: token.Span, Omits: name == "onlyenv"}
	ahead := *h.in
	if slides := slidesOfArguments(strings.TrimSuffix(name, "env"), h.readOverlay(&ahead)); len(slides) == 1 {
		c.Slides = slides[0]
	}
	return h.beginOverlay(c)
}

// pause starts a wrapper that holds the rest of its group, for \pause or a bare \onslide<2>.
func (h *Host) pause(token tex.Token) {
	picture := h.out.picture
	h.openWrapper(token, Wrapper{Unbounded: true})
	c := macro.Condition{At: token.Span}
	if token.Name() == "pause" && h.in.Peek() != '[' {
		h.out.slides.steps++
		if later, ok := macro.ReadOverlay("+-", firstStep+h.out.slides.steps); ok {
			c.Slides = &later.Slides
		}
	}
	branch := h.beginOverlay(c)
	h.onClose(func() {
		h.endCondition(branch)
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
