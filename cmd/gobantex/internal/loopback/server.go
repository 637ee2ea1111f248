// Package loopback serves the preview of one book to a browser on this machine.
package loopback

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"gobantex/cmd/internal/preview"
)

// A Server listens on loopback, and answers only requests that have its token.
type Server struct {
	*preview.Display
	// URL is that of the page.
	URL string

	token, port string
	http        http.Server
}

// Start returns a server that has nothing to show yet. editor may be nil, and port 0 takes a free one.
func Start(editor preview.Editor, port int) (*Server, error) {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, err
	}
	s := &Server{Display: preview.NewDisplay(editor), token: rand.Text()}
	_, s.port, _ = net.SplitHostPort(listener.Addr().String()) // it has both
	s.URL = "http://" + listener.Addr().String() + "/" + s.token + "/"
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{token}/{$}", servePage)
	routes.HandleFunc("GET /", http.NotFound)
	routes.HandleFunc("POST /{token}/{route}", s.answer)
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

func servePage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("X-Frame-Options", "DENY")
	_, _ = io.WriteString(w, preview.Page(rand.Text())) // the browser has left
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) {
	const largestQuestion = 1 << 20
	question, err := io.ReadAll(http.MaxBytesReader(w, r.Body, largestQuestion))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	status, answer := s.Answer(r.Context(), r.PathValue("route"), question)
	if status != preview.Answered {
		http.Error(w, string(answer), int(status))
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(answer) // the browser has left
}
