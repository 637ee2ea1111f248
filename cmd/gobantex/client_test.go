package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf16"
)

// This file is an editor, as far as the tests of the language server need one. It has types of its own for the protocol.

type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type textRange struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string    `json:"uri"`
	Range textRange `json:"range"`
}

type textEdit struct {
	Range   textRange
	NewText string
}

type workspaceEdit struct{ Changes map[string][]textEdit }

type lspDiagnostic struct {
	Range              textRange
	Severity           int
	Code, Message      string
	RelatedInformation []struct {
		Location location
		Message  string
	}
}

type message struct {
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  *struct {
		Code    int
		Message string
	}
}

type editor struct {
	project
	server  *exec.Cmd
	replies chan message

	// mutex guards the rest, which the server's messages change too.
	mutex sync.Mutex
	input io.Writer
	// texts, versions and diagnostics are by URI.
	texts       map[string]string
	versions    map[string]int
	diagnostics map[string][]lspDiagnostic
	// history has the version of each message with diagnostics for an open file.
	history []int
	shown   location
}

// capabilities are those of a usual editor.
const capabilities = `{"textDocument": {"hover": {"contentFormat": ["markdown"]}, "completion": {"completionItem": {"documentationFormat": ["markdown"]}},
	"documentSymbol": {"hierarchicalDocumentSymbolSupport": true}, "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}}`

func startEditor(p project, program string) *editor {
	e := connectEditor(p, program)
	e.initialize("", capabilities)
	return e
}

func (e *editor) initialize(client, capabilities string) {
	e.ask("initialize", fmt.Sprintf(`{"clientInfo": {"name": %q}, "rootUri": %q, "capabilities": %s}`, client, e.uri(""), capabilities))
}

// connectEditor starts the server, and sends it nothing yet.
func connectEditor(p project, program string) *editor {
	e := &editor{
		project: p, server: p.command(program, "lsp"), replies: make(chan message, 100),
		texts: map[string]string{}, versions: map[string]int{}, diagnostics: map[string][]lspDiagnostic{},
	}
	input, err := e.server.StdinPipe()
	must(p, err)
	output, err := e.server.StdoutPipe()
	must(p, err)
	e.input = input
	must(p, e.server.Start())
	p.Cleanup(func() {
		_ = input.Close()   // it may have exited
		_ = e.server.Wait() // its status has a test of its own
	})
	go e.listen(bufio.NewReader(output))
	return e
}

func (e *editor) uri(name string) string { return "file://" + e.path(name) }

func (e *editor) listen(output *bufio.Reader) {
	defer close(e.replies)
	for {
		var length int
		if _, err := fmt.Fscanf(output, "Content-Length: %d\r\n\r\n", &length); err != nil {
			return
		}
		body := make([]byte, length)
		var m message
		if _, err := io.ReadFull(output, body); err != nil || json.Unmarshal(body, &m) != nil {
			return
		}
		if m.Method == "" {
			e.replies <- m
		} else {
			e.obey(m)
		}
	}
}

func (e *editor) obey(m message) {
	var p struct {
		URI         string
		Version     int
		Diagnostics []lspDiagnostic
		Selection   textRange
		Edit        workspaceEdit
	}
	_ = json.Unmarshal(m.Params, &p) // what is missing shows in the test
	e.mutex.Lock()
	switch m.Method {
	case "textDocument/publishDiagnostics":
		e.diagnostics[p.URI] = p.Diagnostics
		if p.Version > 0 {
			e.history = append(e.history, p.Version)
		}
	case "window/showDocument":
		e.shown = location{p.URI, p.Selection}
	}
	e.mutex.Unlock()
	e.apply(p.Edit)
	if m.ID != nil {
		e.send(`{"jsonrpc": "2.0", "id": ` + string(m.ID) + `, "result": {"applied": true, "success": true}}`)
	}
}

func (e *editor) send(body string) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	_, _ = fmt.Fprintf(e.input, "Content-Length: %d\r\n\r\n%s", len(body), body) // a server that has gone does not answer
}

func (e *editor) tell(method, parameters string) {
	e.send(`{"jsonrpc": "2.0", "method": "` + method + `", "params": ` + parameters + "}")
}

func (e *editor) ask(method, parameters string) message {
	e.Helper()
	e.send(`{"jsonrpc": "2.0", "id": 1, "method": "` + method + `", "params": ` + parameters + "}")
	for reply := range e.replies {
		if string(reply.ID) == "1" {
			return reply
		}
	}
	e.Fatal("the server has ended")
	return message{}
}

func resultOf[T any](e *editor, m message) (result T) {
	e.Helper()
	if m.Error != nil {
		e.Fatal(m.Error.Message)
	}
	must(e, json.Unmarshal(m.Result, &result))
	return result
}

func asJSON[T any](value T) string {
	data, _ := json.Marshal(value) // the tests' values all can be
	return string(data)
}

// open gives the server a buffer, and returns once that has been read.
func (e *editor) open(name, text string) {
	e.mutex.Lock()
	e.texts[e.uri(name)], e.versions[e.uri(name)] = text, 1
	e.mutex.Unlock()
	e.tell("textDocument/didOpen", fmt.Sprintf(`{"textDocument": {"uri": %q, "languageId": "latex", "version": 1, "text": %s}}`, e.uri(name), asJSON(text)))
	e.settle(name)
}

// settle waits for the server to have read a file as it is now.
func (e *editor) settle(name string) {
	e.ask("textDocument/definition", fmt.Sprintf(`{"textDocument": {"uri": %q}, "position": {"line": 0, "character": 0}}`, e.uri(name)))
}

func (e *editor) text(name string) string {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.texts[e.uri(name)]
}

func offsetIn(text string, p position) int {
	lines := strings.SplitAfterN(text, "\n", p.Line+1)
	line := lines[p.Line]
	line = line[:strings.IndexByte(line+"\n", '\n')]
	return len(text) - len(lines[p.Line]) + len(string(utf16.Decode(utf16.Encode([]rune(line))[:p.Character])))
}

func positionIn(text string, offset int) position {
	line := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
	return position{strings.Count(text[:offset], "\n"), len(utf16.Encode([]rune(line)))}
}

// apply changes the buffers, and tells the server.
func (e *editor) apply(edit workspaceEdit) {
	for uri, edits := range edit.Changes {
		slices.SortStableFunc(edits, func(a, b textEdit) int {
			return cmp.Or(a.Range.Start.Line-b.Range.Start.Line, a.Range.Start.Character-b.Range.Start.Character)
		})
		var changes []string
		e.mutex.Lock()
		for _, c := range slices.Backward(edits) {
			text := e.texts[uri]
			e.texts[uri] = text[:offsetIn(text, c.Range.Start)] + c.NewText + text[offsetIn(text, c.Range.End):]
			changes = append(changes, `{"range": `+asJSON(c.Range)+`, "text": `+asJSON(c.NewText)+"}")
		}
		e.versions[uri]++
		version := e.versions[uri]
		e.mutex.Unlock()
		e.tell("textDocument/didChange", fmt.Sprintf(`{"textDocument": {"uri": %q, "version": %d}, "contentChanges": [%s]}`, uri, version, strings.Join(changes, ",")))
	}
}

// replace types over the first occurrence of a text.
func (e *editor) replace(name, old, replacement string) {
	e.Helper()
	text := e.text(name)
	e.expect(text, old)
	start := strings.Index(text, old)
	change := textEdit{textRange{positionIn(text, start), positionIn(text, start+len(old))}, replacement}
	e.apply(workspaceEdit{map[string][]textEdit{e.uri(name): {change}}})
}

// at returns the parameters for the place of the last | in a piece of a buffer.
func (e *editor) at(name, piece string) string {
	e.Helper()
	bar := strings.LastIndexByte(piece, '|')
	before, after := piece[:bar], piece[bar+1:]
	text := e.text(name)
	e.expect(text, before+after)
	p := asJSON(positionIn(text, strings.Index(text, before+after)+len(before)))
	return fmt.Sprintf(`{"textDocument": {"uri": %q}, "position": %s, "range": {"start": %[2]s, "end": %[2]s}, `+
		`"context": {"diagnostics": [], "includeDeclaration": true, "triggerKind": 1}, "newName": "renamed"}`, e.uri(name), p)
}

// covered returns the text at a location, from its buffer or from the disk.
func (e *editor) covered(l location) string {
	name := strings.TrimPrefix(l.URI, e.uri("")+"/")
	text := e.text(name)
	if text == "" {
		text = strings.TrimPrefix(e.read(name), "\ufeff")
	}
	return name + ": " + text[offsetIn(text, l.Range.Start):offsetIn(text, l.Range.End)]
}

func (e *editor) problems(name string) []lspDiagnostic {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.diagnostics[e.uri(name)]
}

// await waits for something that no message announces. The time is only a bound for a test that fails.
func (p project) await(what string, holds func() bool) {
	p.Helper()
	if !comesTrue(holds, 200*time.Microsecond) {
		p.Fatal("never: " + what)
	}
}

func comesTrue(holds func() bool, pause time.Duration) bool {
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(pause) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

func (e *editor) previewOf(name string) string {
	address := resultOf[string](e, e.ask("gobantex/preview", fmt.Sprintf(`{"uri": %q}`, e.uri(name))))
	e.settle(name)
	return address
}

// post asks the preview as its page does.
func (p project) post(address, body string) (answer string, status int) {
	p.Helper()
	request, err := http.NewRequestWithContext(context.Background(), http.MethodPost, address, bytes.NewBufferString(body))
	must(p, err)
	return p.fetch(request)
}

func (p project) fetch(request *http.Request) (answer string, status int) {
	p.Helper()
	response, err := http.DefaultClient.Do(request)
	must(p, err)
	data, err := io.ReadAll(response.Body)
	must(p, errors.Join(err, response.Body.Close()))
	return string(data), response.StatusCode
}
