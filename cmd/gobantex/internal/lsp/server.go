// Package lsp is the language server. It tells only of boards, and so can run beside one for LaTeX.
package lsp

import (
	"context"
	"io"
	"log"
	"net/url"
	"path"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"gobantex/cmd/gobantex/internal/live"
	"gobantex/cmd/gobantex/internal/preview"
)

// Options says how to serve. Dialect is as in expand.Options.
type Options struct {
	Version string
	Dialect int
}

type server struct {
	Options
	conn      jsonrpc2.Conn
	workspace *live.Workspace
	routes    map[string]route
	client    client

	isShutDown atomic.Bool
	exited     chan struct{}

	mutex sync.Mutex
	// published has the diagnostics of each book, by file.
	published map[string]map[string][]protocol.Diagnostic
	previews  map[string]*preview.Server
}

// client is what the editor has said of itself.
type client struct {
	// isVSCode says that it shows pictures in a hover, and has the preview in a panel.
	isVSCode bool
	// knowsVersions says that it takes edits with the version of their document.
	knowsVersions bool
}

// Serve runs until the client leaves, and reports whether that had asked for a shutdown first.
func Serve(in io.Reader, out io.Writer, options Options) bool {
	// Each keystroke leaves a whole book as garbage, and a small heap would be collected in every run.
	debug.SetGCPercent(200)
	s := &server{
		Options: options, exited: make(chan struct{}),
		published: map[string]map[string][]protocol.Diagnostic{}, previews: map[string]*preview.Server{},
	}
	s.workspace = live.New(options.Dialect, s.onAnalysis)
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
	for _, name := range []string{"visual studio code", "code-server", "vscodium", "code - oss"} {
		s.client.isVSCode = s.client.isVSCode || strings.Contains(strings.ToLower(p.ClientInfo.Name), name)
	}
	var own struct {
		Extension bool `json:"extension"`
	}
	if protocol.Unmarshal(p.InitializationOptions, &own) == nil && own.Extension {
		s.client.isVSCode = true
	}
	if w := p.Capabilities.Workspace; w != nil && w.WorkspaceEdit != nil && w.WorkspaceEdit.DocumentChanges != nil {
		s.client.knowsVersions = *w.WorkspaceEdit.DocumentChanges
	}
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
			TextDocumentSync:   &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes},
			CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{`\`, "[", "{", ",", "=", "/"}},
			HoverProvider:      yes, DefinitionProvider: yes, ReferencesProvider: yes, DocumentSymbolProvider: yes, CodeActionProvider: yes,
			RenameProvider:         &protocol.RenameOptions{PrepareProvider: new(true)},
			ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: []string{openPreview}},
		},
	}, nil
}

// pathOf returns the name of a file in the workspace. A buffer that is no file gets one in the working folder.
func pathOf(u uri.URI) string {
	if !u.IsFile() {
		return live.PathOf(unsavedPrefix + url.QueryEscape(string(u)) + ".tex")
	}
	return live.PathOf(u.FsPath())
}

const unsavedPrefix = ".gobantex-unsaved-"

func uriOf(name string) uri.URI {
	if escaped, isUnsaved := strings.CutPrefix(path.Base(name), unsavedPrefix); isUnsaved {
		original, _ := url.QueryUnescape(strings.TrimSuffix(escaped, ".tex")) // pathOf escaped it
		return uri.URI(original)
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
