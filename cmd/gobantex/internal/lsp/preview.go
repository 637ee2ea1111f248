package lsp

import (
	"context"
	"errors"
	"os"
	"strings"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"gobantex/cmd/gobantex/internal/loopback"
	"gobantex/cmd/internal/live"
	"gobantex/expand/edit"
	"gobantex/grammar"
)

// This file joins the preview to the editor.

// openPreview is the command that shows the preview of a file in the browser. Its argument is the file's URI.
const openPreview = "gobantex.openPreview"

func (s *server) previewOf(main string) *loopback.Server {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.previews[main]
}

// previewURL starts the preview of a file's book, if that is not running.
func (s *server) previewURL(ctx context.Context, document *protocol.TextDocumentIdentifier) (string, error) {
	jsonrpc2.Async(ctx)
	path := pathOf(document.URI)
	if _, err := os.Stat(path); err == nil && s.workspace.Main(path) == "" { // the editor has not told of it yet
		s.workspace.Follow(path)
	}
	a := s.workspace.Settled(ctx, path)
	if a == nil {
		return "", jsonrpc2.NewError(requestFailed, "open a TeX file first")
	}
	s.mutex.Lock()
	shown, err := s.previews[a.Main], error(nil)
	if shown == nil {
		shown, err = loopback.Start(s, 0)
	}
	if err == nil {
		s.previews[a.Main] = shown
	}
	s.mutex.Unlock()
	if err != nil {
		return "", err
	}
	s.workspace.Follow(a.Main) // so that the preview outlasts the file's tab. This also gives it its first analysis
	s.workspace.Settled(ctx, a.Main)
	return shown.URL, nil
}

func (s *server) executeCommand(ctx context.Context, p *protocol.ExecuteCommandParams) (string, error) {
	var document protocol.TextDocumentIdentifier
	var changes protocol.WorkspaceEdit
	if p.Command == applyEdit && len(p.Arguments) == 1 && protocol.Unmarshal(p.Arguments[0], &changes) == nil {
		jsonrpc2.Async(ctx)
		return "", s.askToApply(ctx, protocol.ApplyWorkspaceEditParams{Edit: changes})
	}
	if p.Command != openPreview || len(p.Arguments) != 1 || protocol.Unmarshal(p.Arguments[0], &document.URI) != nil {
		return "", jsonrpc2.NewError(jsonrpc2.InvalidParams, "the command "+openPreview+" takes the URI of a file")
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
	s.mutex.Lock()
	s.cursor = *p
	s.mutex.Unlock()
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

// Reveal is for preview.Editor. Where the preview is a panel of the editor, it keeps the keyboard: a key that
// is meant for a tool would else be typed over the selection.
func (s *server) Reveal(ctx context.Context, a *live.Analysis, span grammar.Span) error {
	location, isInFile := locationOf(a, span)
	if !isInFile {
		return errors.New("this stands in no file")
	}
	return s.show(ctx, protocol.ShowDocumentParams{URI: location.URI, Selection: &location.Range, TakeFocus: new(!s.client.isVSCode)})
}

// Apply is for preview.Editor.
func (s *server) Apply(ctx context.Context, a *live.Analysis, e edit.Edit) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	hasOtherText := func() bool {
		buffer, isOpen := s.workspace.Buffer(e.Source.Name)
		return isOpen && strings.TrimPrefix(buffer.Text, grammar.ByteOrderMark) != strings.TrimPrefix(e.Source.Text, grammar.ByteOrderMark)
	}
	if hasOtherText() {
		return errors.New("the text has just changed; click again")
	}
	if _, isOpen := s.workspace.Buffer(e.Source.Name); s.client.isVSCode || !isOpen {
		start := e.Changes[0].Start
		_ = s.Reveal(ctx, a, grammar.Span{Source: e.Source, Start: start, End: start}) // an editor that cannot show a file may still edit it
	}
	err := s.askToApply(ctx, protocol.ApplyWorkspaceEditParams{Label: new("Edit the board"), Edit: *s.workspaceEdit(a, replacementsOf(e)...)})
	if err != nil {
		return err
	}
	// The next click must see this edit, which the editor tells of in its own time.
	for ctx.Err() == nil && !hasOtherText() {
		time.Sleep(2 * time.Millisecond)
	}
	s.workspace.Settled(ctx, a.Main)
	return nil
}

func (s *server) askToApply(ctx context.Context, parameters protocol.ApplyWorkspaceEditParams) error {
	var result protocol.ApplyWorkspaceEditResult
	if err := call(ctx, s.conn, "workspace/applyEdit", &parameters, &result); err != nil || result.Applied {
		return err
	}
	return errors.New("the editor has refused the edit")
}
