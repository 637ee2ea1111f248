package host

import (
	"slices"

	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
	"gobantex/grammar"
)

// This file notes the stretches of each file that an export must wrap as a whole.

// A unitNoter is the part of a frame that notes units. Only a file and the code of a hook have one: any other text lies in a unit.
type unitNoter struct {
	// latest is the last unit of the frame's own text. What is read from before it, or from elsewhere, comes of that.
	latest grammar.Span
}

func (h *Host) notesUnits() bool {
	return h.units != nil && h.options.Assets && !h.silent && !h.onTrial()
}

// noteUnit remembers text that was rewritten as a whole.
func (h *Host) noteUnit(text grammar.Text, role output.Role) {
	if !h.notesUnits() {
		return
	}
	latest := &h.units.latest
	for _, span := range text {
		isOwnText := span.Use == nil && span.Source == h.file.source && span.Start >= latest.Start
		switch {
		case span.Start == span.End:
			continue
		case isOwnText && span.Start >= latest.End:
			*latest = span
		case isOwnText:
			*latest = latest.Through(span)
		case latest.Source != nil:
			span = *latest
		default:
			continue // the code of a hook, which a macro has stored
		}
		h.file.written.Units = append(h.file.written.Units, output.Unit{Start: span.Start, End: span.End, Role: role})
	}
}

// noteRole gives the unit of the current command one.
func (h *Host) noteRole(role output.Role) { h.noteUnit(grammar.Text{h.command.Span}, role) }

// startOfUnit returns the place in the file of the command that is being read, or of the call that has brought it.
func (h *Host) startOfUnit() grammar.Span {
	if h.units == nil || h.command.Use == nil && h.command.Start >= h.units.latest.End {
		return h.command.Span
	}
	return h.units.latest
}

// noteUnitFrom makes one of all from such a place to the end of the latest.
func (h *Host) noteUnitFrom(start grammar.Span) {
	if h.notesUnits() && start.Source == h.file.source {
		h.file.written.Units = append(h.file.written.Units, output.Unit{Start: start.Start, End: h.units.latest.End})
	}
}

// A writtenDefinition is where one stands that becomes a unit if it is needed.
type writtenDefinition struct {
	file *output.File
	unit output.Unit
}

// noteDefinition remembers that of a macro, which has just been read, if it stands in the file itself.
func (h *Host) noteDefinition(m macro.Macro) {
	end := h.in.Here()
	if !h.notesUnits() || h.in.Nested() || h.inSink() || h.inArgument() || h.stored || end.Source != h.command.Source {
		return
	}
	if h.writtenDefinitions == nil {
		h.writtenDefinitions = map[grammar.Span]writtenDefinition{}
	}
	h.writtenDefinitions[m.At] = writtenDefinition{h.file.written, output.Unit{Start: h.command.Start, End: end.Start, Role: output.Definition}}
}

// noteUnchecked makes units of the definitions of some macros that were read. With all, TeX checks none of them here.
func (h *Host) noteUnchecked(readings []macro.Reading, all bool) {
	if h.writtenDefinitions == nil {
		return
	}
	for _, r := range readings {
		if r.Macro == nil || !all && isChecked(r.Macro) {
			continue
		}
		effects := h.macros.EffectsOfName(r.Name)
		isForFiles := effects&(macro.Reads|macro.Embeds) != 0 && effects&macro.Rewrites == 0 && !h.inSink()
		if written, isKnown := h.writtenDefinitions[r.Macro.At]; isKnown && !isForFiles {
			written.file.Units = append(written.file.Units, written.unit)
			delete(h.writtenDefinitions, r.Macro.At)
		}
	}
}

// isChecked reports whether TeX's check of a macro sees all of its definition.
func isChecked(m *macro.Macro) bool {
	hasDefault := slices.ContainsFunc(m.Params, func(p macro.Param) bool { return p.Default != nil })
	takesContent := slices.ContainsFunc(m.Params, func(p macro.Param) bool { return p.Kind == macro.Content })
	return m.Storage.Kind != macro.Hidden && !takesContent && (m.Storage.Kind != macro.Document || !hasDefault)
}
