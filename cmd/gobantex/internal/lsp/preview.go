package lsp

import (
	"context"
	"errors"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/cmd/gobantex/internal/preview"
	"gobantex/expand/edit"
	"gobantex/grammar"
)

// This file joins the preview to the editor.

// openPreview is the command that shows the preview of a file in the browser. Its argument is the file's URI.
const openPreview = "gobantex.openPreview"

func (s *server) previewOf(main string) *preview.Server {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.previews[main]
}

// previewURL starts the preview of a file's book, if that is not running.
func (s *server) previewURL(ctx context.Context, document *protocol.TextDocumentIdentifier) (string, error) {
	jsonrpc2.Async(ctx)
	a := s.workspace.Settled(ctx, pathOf(document.URI))
	if a == nil {
		return "", jsonrpc2.NewError(requestFailed, "open a TeX file first")
	}
	s.mutex.Lock()
	shown, err := s.previews[a.Main], error(nil)
	if shown == nil {
		shown, err = preview.Start(s, 0)
	}
	if err == nil {
		s.previews[a.Main] = shown
	}
	s.mutex.Unlock()
	if err != nil {
		return "", err
	}
	s.workspace.Follow(a.Main) // so that the preview outlasts the file's tab. This also gives it its first analysis
	return shown.URL, nil
}

func (s *server) executeCommand(ctx context.Context, p *protocol.ExecuteCommandParams) (string, error) {
	var document protocol.TextDocumentIdentifier
	if p.Command != openPreview || len(p.Arguments) != 1 || protocol.Unmarshal(p.Arguments[0], &document.URI) != nil {
		return "", jsonrpc2.NewError(jsonrpc2.InvalidParams, "the one command is "+openPreview+", with the URI of a file")
	}
	address, err := s.previewURL(ctx, &document)
	if err != nil {
		return "", err
	}
	if s.show(ctx, protocol.ShowDocumentParams{URI: uri.URI(address), External: new(true)}) != nil {
		notify(s.conn, "window/showMessage", &protocol.ShowMessageParams{Type: protocol.MessageTypeInfo, Message: "The preview is at " + address})
	}
	return address, nil
}

func (s *server) cursorMoved(p *protocol.TextDocumentPositionParams) {
	path := pathOf(p.TextDocument.URI)
	if buffer, isOpen := s.workspace.Buffer(path); isOpen {
		s.followCursor(path, offsetOf(buffer.Text, p.Position))
	}
}

func (s *server) followCursor(path string, offset int) {
	if shown := s.previewOf(s.workspace.Main(path)); shown != nil {
		shown.Follow(path, offset)
	}
}

// patience is how long the editor may take to answer, or to tell of an edit.
const patience = 5 * time.Second

func (s *server) show(ctx context.Context, what protocol.ShowDocumentParams) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var result protocol.ShowDocumentResult
	if err := call(ctx, s.conn, "window/showDocument", &what, &result); err != nil || result.Success {
		return err
	}
	return errors.New("the editor cannot show that")
}

// Reveal is for preview.Editor.
func (s *server) Reveal(ctx context.Context, a *live.Analysis, span grammar.Span) error {
	location, isInFile := locationOf(a, span)
	if !isInFile {
		return errors.New("this stands in no file")
	}
	return s.show(ctx, protocol.ShowDocumentParams{URI: location.URI, Selection: &location.Range, TakeFocus: new(true)})
}

// Apply is for preview.Editor.
func (s *server) Apply(ctx context.Context, a *live.Analysis, e edit.Edit) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if buffer, isOpen := s.workspace.Buffer(e.Source.Name); isOpen && buffer.Text != e.Source.Text {
		return errors.New("the text has just changed; click again")
	}
	var result protocol.ApplyWorkspaceEditResult
	parameters := protocol.ApplyWorkspaceEditParams{Label: new("Edit the board"), Edit: *s.workspaceEdit(a, replacementsOf(e)...)}
	if err := call(ctx, s.conn, "workspace/applyEdit", &parameters, &result); err != nil {
		return err
	}
	if !result.Applied {
		return errors.New("the editor has refused the edit")
	}
	// The next click must see this edit, which the editor tells of in its own time.
	for ctx.Err() == nil {
		if buffer, isOpen := s.workspace.Buffer(e.Source.Name); isOpen && buffer.Text != e.Source.Text {
			s.workspace.Settled(ctx, a.Main)
			break
		}
		time.Sleep(2 * time.Millisecond)
	}
	return nil
}
