package lsp

import (
	"context"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"gobantex/cmd/internal/assist"
	"gobantex/cmd/internal/live"
	"gobantex/expand/edit"
	"gobantex/grammar"
)

// This file keeps the editor's buffers, finds a request's place in them, and words edits to them.

func (s *server) didOpen(p *protocol.DidOpenTextDocumentParams) {
	s.workspace.Edit(pathOf(p.TextDocument.URI), live.Buffer{Text: p.TextDocument.Text, Version: p.TextDocument.Version})
	s.mutex.Lock()
	cursor := s.cursor
	s.mutex.Unlock()
	if cursor.TextDocument.URI == p.TextDocument.URI { // an editor may tell of it first
		s.cursorMoved(&cursor)
	}
}

func (s *server) didChange(p *protocol.DidChangeTextDocumentParams) {
	path := pathOf(p.TextDocument.URI)
	buffer, isOpen := s.workspace.Buffer(path)
	if !isOpen {
		return
	}
	buffer.Version = p.TextDocument.Version
	cursor := -1
	for _, change := range p.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangePartial:
			start := offsetOf(buffer.Text, change.Range.Start)
			end := max(start, offsetOf(buffer.Text, change.Range.End))
			buffer.Text = buffer.Text[:start] + change.Text + buffer.Text[end:]
			cursor = start
		case *protocol.TextDocumentContentChangeWholeDocument:
			buffer.Text = change.Text
		}
	}
	s.workspace.Edit(path, buffer)
	if cursor >= 0 {
		s.followCursor(path, cursor)
	}
}

func (s *server) didSave(p *protocol.DidSaveTextDocumentParams) {
	s.workspace.ChangedOnDisk(pathOf(p.TextDocument.URI))
}

func (s *server) didClose(p *protocol.DidCloseTextDocumentParams) {
	s.workspace.Close(pathOf(p.TextDocument.URI))
}

func (s *server) didChangeWatchedFiles(p *protocol.DidChangeWatchedFilesParams) {
	for _, change := range p.Changes {
		s.workspace.ChangedOnDisk(pathOf(change.URI))
	}
}

// A spot is a place in an open file, with the analysis of its book.
type spot struct {
	*assist.Spot
	// isTypedOn says that the text after the offset has changed since the request.
	isTypedOn bool
}

var errModified = jsonrpc2.NewError(jsonrpc2.Code(-32801), "the document has changed")

// analysisOf waits for that of a file, while later messages are read. It returns nil for a file that is not open
// or has nothing to do with boards. asked is the file's text at the request, which may have changed meanwhile.
func (s *server) analysisOf(ctx context.Context, path string) (a *live.Analysis, asked string) {
	buffer, isOpen := s.workspace.Buffer(path)
	jsonrpc2.Async(ctx)
	a = s.workspace.Settled(ctx, path)
	if !isOpen || a == nil || !a.IsOurs() {
		return nil, ""
	}
	return a, buffer.Text
}

// spotAt is analysisOf for a place. It returns an error if the text has changed.
func (s *server) spotAt(ctx context.Context, document protocol.TextDocumentIdentifier, position protocol.Position) (*spot, error) {
	at, err := s.spotWhileTyping(ctx, document, position)
	if at != nil && at.isTypedOn {
		return nil, errModified
	}
	return at, err
}

// spotWhileTyping is spotAt, but allows changes from the place on.
func (s *server) spotWhileTyping(ctx context.Context, document protocol.TextDocumentIdentifier, position protocol.Position) (*spot, error) {
	path := pathOf(document.URI)
	a, asked := s.analysisOf(ctx, path)
	if a == nil {
		return nil, nil
	}
	buffer, _ := a.Buffer(path)
	offset := offsetOf(asked, position)
	if !strings.HasPrefix(buffer.Text, asked[:offset]) {
		return nil, errModified
	}
	at := assist.SpotAt(ctx, a, path, offset)
	if at == nil {
		return nil, ctx.Err()
	}
	return &spot{at, buffer.Text != asked}, nil
}

// workspaceEdit words some replacements, which must stand in files.
func (s *server) workspaceEdit(a *live.Analysis, replacements ...grammar.Replacement) *protocol.WorkspaceEdit {
	changes := map[uri.URI][]protocol.TextEdit{}
	for _, r := range replacements {
		at, _ := locationOf(a, r.At)
		changes[at.URI] = append(changes[at.URI], protocol.TextEdit{Range: at.Range, NewText: r.Text})
	}
	if !s.client.knowsVersions {
		return &protocol.WorkspaceEdit{Changes: changes}
	}
	var versioned protocol.WorkspaceEdit
	for _, file := range slices.Sorted(maps.Keys(changes)) {
		document := &protocol.TextDocumentEdit{}
		document.TextDocument.URI = file
		if buffer, isOpen := a.Buffer(pathOf(file)); isOpen {
			document.TextDocument.Version = &buffer.Version
		}
		for _, change := range changes[file] {
			document.Edits = append(document.Edits, &change)
		}
		versioned.DocumentChanges = append(versioned.DocumentChanges, document)
	}
	return &versioned
}

func replacementsOf(e edit.Edit) []grammar.Replacement {
	var replacements []grammar.Replacement
	for _, c := range e.Changes {
		replacements = append(replacements, grammar.Replacement{At: grammar.Span{Source: e.Source, Start: c.Start, End: c.End}, Text: c.Text})
	}
	return replacements
}
