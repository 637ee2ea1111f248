package loopback

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestAHugeOrDeepQuestionIsRefused(t *testing.T) {
	for want, question := range map[string]string{"too large": strings.Repeat(" ", 2<<20), "depth": strings.Repeat("[", 1<<19)} {
		response := ask(t, http.MethodPost, "state", func(r *http.Request) { r.Body = io.NopCloser(strings.NewReader(question)) })
		if response.Code != http.StatusBadRequest || !strings.Contains(response.Body.String(), want) {
			t.Errorf("%d: %s", response.Code, response.Body)
		}
	}
}
