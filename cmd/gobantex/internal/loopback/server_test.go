package loopback

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func ask(t *testing.T, method, route string, change func(*http.Request)) *httptest.ResponseRecorder {
	t.Helper()
	server, err := Start(nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer server.Stop()
	request, response := httptest.NewRequest(method, server.URL+route, strings.NewReader(`{"version": -1}`)), httptest.NewRecorder()
	change(request)
	server.http.Handler.ServeHTTP(response, request)
	return response
}

func TestThePageIsKeptToItself(t *testing.T) {
	response := ask(t, http.MethodGet, "", func(*http.Request) {})
	for name, want := range map[string]string{
		"Content-Type": "text/html; charset=utf-8", "X-Frame-Options": "DENY", "Cache-Control": "no-store",
		"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
	} {
		if got := response.Header().Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestAQuestionGetsTheStatusOfItsAnswer(t *testing.T) {
	for route, want := range map[string]int{"state": http.StatusOK, "picture": http.StatusNotFound, "click": http.StatusConflict} {
		if got := ask(t, http.MethodPost, route, func(*http.Request) {}).Code; got != want {
			t.Errorf("%s gives %d", route, got)
		}
	}
	fromElsewhere := func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:1") }
	if got := ask(t, http.MethodPost, "state", fromElsewhere).Code; got != http.StatusForbidden {
		t.Errorf("another page gets %d", got)
	}
}
