// Package preview shows one book in a browser, as it changes.
package preview

import (
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"
)

//go:embed page
var pageFiles embed.FS

// A Server listens on loopback, and answers only requests that have its token.
type Server struct {
	*display
	// URL is that of the page.
	URL string

	token, port string
	http        http.Server
}

// Start returns a server that has nothing to show yet. editor may be nil, and port 0 takes a free one.
func Start(editor Editor, port int) (*Server, error) {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, err
	}
	s := &Server{display: newDisplay(editor), token: rand.Text()}
	_, s.port, _ = net.SplitHostPort(listener.Addr().String()) // it has both
	s.URL = "http://" + listener.Addr().String() + "/" + s.token + "/"
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{token}/{$}", servePage)
	routes.HandleFunc("POST /{token}/state", answering(s.state))
	routes.HandleFunc("POST /{token}/pages", answering(s.pages))
	routes.HandleFunc("POST /{token}/picture", answering(s.picture))
	routes.HandleFunc("POST /{token}/click", answering(s.click))
	routes.HandleFunc("POST /{token}/undo", answering(s.undo))
	routes.HandleFunc("POST /{token}/reveal", answering(s.reveal))
	s.http = http.Server{Handler: s.guarding(routes), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.http.Serve(listener) }() // it ends with Stop
	return s, nil
}

// Stop closes the server and its connections.
func (s *Server) Stop() { _ = s.http.Close() } // there is nothing to do about a failure

// guarding keeps out other users of the machine, and other pages in the browser.
func (s *Server) guarding(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		token, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		isLocal := r.Host == "127.0.0.1:"+s.port || r.Host == "localhost:"+s.port
		if !isLocal || origin != "" && origin != "http://"+r.Host || subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) != 1 {
			http.Error(w, "open the address that gobantex gave you", http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}

// scripts become one module, in this order and without their imports. So no two may have a name in common.
var scripts = []string{"server.js", "dom.js", "board.js", "tools.js", "pages.js", "navigation.js", "status.js", "main.js"}

// servePage puts the style and the script into the page, so that an editor can show it as one text.
func servePage(w http.ResponseWriter, _ *http.Request) {
	file := func(name string) string {
		data, _ := pageFiles.ReadFile("page/" + name) // it is built in
		return string(data)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("X-Frame-Options", "DENY")
	var script strings.Builder
	for _, name := range scripts {
		for line := range strings.Lines(file(name)) {
			if !strings.HasPrefix(line, "import ") {
				script.WriteString(line)
			}
		}
	}
	filling := strings.NewReplacer("NONCE", rand.Text(), "/* style.css */", file("style.css"), "/* the scripts */", script.String())
	_, _ = filling.WriteString(w, file("index.html")) // the browser has left
}

// answering makes a handler of a function from a question to its answer, both in JSON.
func answering[Question, Answer any](answer func(*http.Request, Question) (Answer, error)) http.HandlerFunc {
	const largestQuestion = 1 << 20
	return func(w http.ResponseWriter, r *http.Request) {
		var question Question
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestQuestion)).Decode(&question); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		result, err := answer(r, question)
		if errors.Is(err, errNoBoard) {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		} else if err != nil {
			http.Error(w, err.Error(), http.StatusConflict)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(result) // the browser has left
	}
}
