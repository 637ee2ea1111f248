// Package lsp is the language server. It tells only of boards, and so can run beside one for LaTeX.
package lsp

import (
	"context"
	"io"
	"log"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"gobantex/cmd/gobantex/internal/loopback"
	"gobantex/cmd/gobantex/internal/workspace"
	"gobantex/cmd/internal/live"
)

// Options says how to serve. Dialect is as in expand.Options.
type Options struct {
	Version string
	Dialect int
}

type server struct {
	Options
	conn      jsonrpc2.Conn
	workspace *workspace.Workspace
	routes    map[string]route
	client    client

	isInitialized, isShutDown atomic.Bool
	exited                    chan struct{}

	mutex sync.Mutex
	// published has the diagnostics of each book, by file.
	published map[string]map[string][]protocol.Diagnostic
	previews  map[string]*loopback.Server
	// cursor is the latest that the editor has told of. Its file may not be open yet.
	cursor protocol.TextDocumentPositionParams
}

// Serve runs until the client leaves, and reports whether that had asked for a shutdown first.
func Serve(in io.Reader, out io.Writer, options Options) bool {
	// Each keystroke leaves a book's pages as garbage, and a small heap would be collected in every run.
	debug.SetGCPercent(200)
	s := &server{
		Options: options, exited: make(chan struct{}),
		published: map[string]map[string][]protocol.Diagnostic{}, previews: map[string]*loopback.Server{},
	}
	s.workspace = workspace.New(options.Dialect, s.onAnalysis)
	s.workspace.OnBlindness = s.onBlindness
	defer s.workspace.Stop()
	s.routes = s.allRoutes()
	s.conn = jsonrpc2.NewConn(patientStream{jsonrpc2.NewStream(pipes{in, out})})
	s.conn.Go(context.Background(), s.handle)
	select {
	case <-s.conn.Done():
	case <-s.exited:
	}
	return s.isShutDown.Load()
}

func (s *server) allRoutes() map[string]route {
	exit := sync.OnceFunc(func() { close(s.exited) })
	return map[string]route{
		"initialize": request(s.initialize),
		"shutdown": func(context.Context, []byte) ([]byte, error) {
			s.isShutDown.Store(true)
			return nil, nil
		},
		"exit": func(context.Context, []byte) ([]byte, error) {
			exit()
			return nil, nil
		},
		"textDocument/didOpen":            notification(s.didOpen),
		"textDocument/didChange":          notification(s.didChange),
		"textDocument/didSave":            notification(s.didSave),
		"textDocument/didClose":           notification(s.didClose),
		"workspace/didChangeWatchedFiles": notification(s.didChangeWatchedFiles),
		"textDocument/hover":              request(s.hover),
		"textDocument/completion":         request(s.completion),
		"textDocument/definition":         request(s.definition),
		"textDocument/references":         request(s.references),
		"textDocument/prepareRename":      request(s.prepareRename),
		"textDocument/rename":             request(s.rename),
		"textDocument/documentSymbol":     request(s.symbols),
		"textDocument/codeAction":         request(s.codeActions),
		"workspace/executeCommand":        request(s.executeCommand),
		"gobantex/preview":                request(s.previewURL),
		"gobantex/cursor":                 notification(s.cursorMoved),
	}
}

func (s *server) initialize(_ context.Context, p *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.client = clientOf(p)
	s.isInitialized.Store(true)
	folders, _ := p.WorkspaceFolders.Get()
	if root := p.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // older clients send only this
		folders = []protocol.WorkspaceFolder{{URI: *root}}
	}
	for _, folder := range folders {
		s.workspace.AddFolder(pathOf(folder.URI))
	}
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "gobantex", Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes},
			// After "[", "," or "=" comes a blank or a new line as often as a word, and a list that is open would take either.
			CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{`\`, "{", "/"}},
			HoverProvider:      yes, DefinitionProvider: yes, ReferencesProvider: yes, DocumentSymbolProvider: yes, CodeActionProvider: yes,
			RenameProvider:         &protocol.RenameOptions{PrepareProvider: new(true)},
			ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: []string{openPreview, applyEdit}},
		},
	}, nil
}

// pathOf returns the name of a file in the workspace. A buffer that is no file gets one in the working folder.
func pathOf(u uri.URI) string {
	if !u.IsFile() {
		return live.PathOfUnsaved(string(u))
	}
	return live.PathOf(u.FsPath())
}

func uriOf(name string) uri.URI {
	if address, isUnsaved := live.AddressOfUnsaved(name); isUnsaved {
		return uri.URI(address)
	}
	return uri.File(name)
}

func (s *server) onAnalysis(a *live.Analysis) {
	defer func() {
		if fault := recover(); fault != nil {
			log.Println("gobantex:", fault)
		}
	}()
	if shown := s.previewOf(a.Main); shown != nil {
		shown.Show(a)
	}
	s.publish(a)
}

func (s *server) onBlindness(main string, reason error) {
	if shown := s.previewOf(main); shown != nil {
		shown.Warn(reason)
	}
	notify(s.conn, "window/showMessage", &protocol.ShowMessageParams{Type: protocol.MessageTypeWarning, Message: "gobantex: " + reason.Error()})
}
