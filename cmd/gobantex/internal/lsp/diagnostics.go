package lsp

import (
	"maps"
	"reflect"
	"slices"

	"go.lsp.dev/protocol"

	"gobantex/cmd/internal/assist"
	"gobantex/cmd/internal/live"
	"gobantex/grammar"
)

var severities = map[grammar.Severity]protocol.DiagnosticSeverity{
	grammar.Error: protocol.DiagnosticSeverityError, grammar.Warning: protocol.DiagnosticSeverityWarning, grammar.Hint: protocol.DiagnosticSeverityHint,
}

// publish sends the diagnostics of each file that a book has, or had, any in, and of its open files.
func (s *server) publish(a *live.Analysis) {
	byFile := map[string][]protocol.Diagnostic{}
	if a.IsOurs() {
		for _, name := range append([]string{a.Main}, a.Inputs...) {
			if _, isOpen := a.Buffer(name); isOpen {
				byFile[name] = nil
			}
		}
		for _, d := range a.Problems {
			for _, at := range assist.PlacesOf(a, d) {
				byFile[at.Source.Name] = append(byFile[at.Source.Name], diagnosticAt(a, d, at))
			}
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	files := slices.Concat(slices.Collect(maps.Keys(byFile)), slices.Collect(maps.Keys(s.published[a.Main])))
	before := s.published[a.Main]
	s.published[a.Main] = byFile
	slices.Sort(files)
	for _, name := range slices.Compact(files) {
		buffer, isOpen := a.Buffer(name)
		if !isOpen && reflect.DeepEqual(before[name], byFile[name]) && before[name] != nil {
			continue // a book may have hundreds of records
		}
		message := protocol.PublishDiagnosticsParams{URI: uriOf(name), Diagnostics: s.diagnosticsOf(name)}
		if isOpen {
			message.Version = protocol.NewOptional(buffer.Version)
		}
		notify(s.conn, "textDocument/publishDiagnostics", &message)
	}
}

// diagnosticsOf merges those of a file, which several books may read.
func (s *server) diagnosticsOf(name string) []protocol.Diagnostic {
	all := []protocol.Diagnostic{}
	for _, main := range slices.Sorted(maps.Keys(s.published)) {
		earlier := all
		for _, d := range s.published[main][name] {
			if !slices.ContainsFunc(earlier, func(other protocol.Diagnostic) bool { return reflect.DeepEqual(d, other) }) {
				all = append(all, d)
			}
		}
	}
	return all
}

func diagnosticAt(a *live.Analysis, d grammar.Diagnostic, at grammar.Span) protocol.Diagnostic {
	message := d.Message
	if d.Fix != "" {
		message += "\nfix: " + d.Fix
	}
	converted := protocol.Diagnostic{
		Range: rangeOf(a, at), Severity: severities[d.Severity], Code: protocol.String(d.Code),
		Source: protocol.NewOptional("gobantex"), Message: protocol.String(grammar.Readable(message)),
	}
	notes := d.Trail()
	if at != a.Place(d.At) {
		notes = append([]grammar.Note{{At: d.At, Message: "the problem is here"}}, notes...)
	}
	for _, note := range notes {
		if location, isInFile := locationOf(a, note.At); isInFile {
			related := protocol.DiagnosticRelatedInformation{Location: location, Message: grammar.Readable(note.Message)}
			converted.RelatedInformation = append(converted.RelatedInformation, related)
		}
	}
	return converted
}
