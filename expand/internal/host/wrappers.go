package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/option"
	"gobantex/grammar/tex"
)

// This file finds the wrappers inside a picture. A wrapper's own TeX stays in the
// picture's code, cut so that each piece lies wholly inside or outside of it.

// openWrapper starts a wrapper with the command just read.
func (f *frame) openWrapper(token tex.Token, w Wrapper) {
	f.keepTapeBefore(token)
	f.cutCode()
	f.out.picture.OpenWrapper(w)
}

// enterWrapperArgument cuts the code after the brace that opens an argument of a
// wrapper, and around the one that closes it. The last argument closes the wrapper.
func (h *Host) enterWrapperArgument(last bool) {
	h.keepTape()
	h.cutCode()
	own := h.out
	h.onClose(func() {
		if h.out != own || own.picture == nil { // an earlier argument may have ended the picture
			return
		}
		text := h.in.Take()
		closer := max(0, text.Len()-1)
		h.write(text.Slice(0, closer))
		h.cutCode()
		h.write(text.Slice(closer, closer+1))
		h.cutCode()
		if last {
			own.picture.CloseWrapper()
		}
	})
}

// paintingEnvironments are known to show their content. Any other may hide it.
var paintingEnvironments = strings.Fields("scope pgfscope pgfonlayer pgflowlevelscope pgftransparencygroup")

// beginWrapper starts an environment inside a picture. Its \begin was just read.
func (h *Host) beginWrapper(token tex.Token, name string) {
	wrapper := Wrapper{Transforms: name == "pgflowlevelscope"}
	if name == "scope" {
		ahead := *h.in
		ahead.Group()
		options, _ := ahead.Optional()
		wrapper = scopeWrapper(options)
	}
	h.openWrapper(token, wrapper)
	h.in.Group()
	branch := h.overlays.beginOverlayEnvironment(token, name)
	if branch == nil && !slices.Contains(paintingEnvironments, name) {
		branch = h.beginCondition(macro.Condition{At: token.Span})
	}
	h.openGroup(name, token.Span)
	own := h.out
	h.onClose(func() {
		h.endCondition(branch)
		if h.out == own {
			h.keepTape()
			h.cutCode()
			own.picture.CloseWrapper()
		}
	})
}

// scopeWrapper reads the options of a TikZ scope. Any but shifts and opacity may be a style that transforms.
func scopeWrapper(options grammar.Text) Wrapper {
	var w Wrapper
	for _, o := range new(option.Parser).Parse(options) {
		shifts := strings.HasSuffix(o.Name, "shift")
		if !shifts && !strings.HasSuffix(o.Name, "opacity") {
			w.Transforms = true
		}
		if shifts || strings.Contains(o.Name, "scale") || strings.Contains(o.Name, "rotate") || strings.Contains(o.Name, "slant") {
			w.Displaces = true
		}
	}
	return w
}
