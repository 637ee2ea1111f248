// Package preview shows one book on a page, as it changes. It has the page, and answers its questions. Others carry
// those: a server on loopback, the VS Code extension, or the playground.
package preview

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
)

// A Status tells how a question has fared. The numbers are those of HTTP.
type Status int

// The statuses. With any but Answered, the text is a message.
const (
	Answered  Status = 200
	Malformed Status = 400
	NotFound  Status = 404
	Refused   Status = 409
)

// Answer takes a question of the page's, and returns its answer. Both are JSON. The route "state" waits for a change, or until ctx ends.
func (d *Display) Answer(ctx context.Context, route string, question []byte) (Status, []byte) {
	switch route {
	case "state":
		return InJSON(ctx, question, d.state)
	case "pages":
		return InJSON(ctx, question, d.pages)
	case "picture":
		return InJSON(ctx, question, d.picture)
	case "file":
		return InJSON(ctx, question, d.file)
	case "click":
		return InJSON(ctx, question, d.click)
	case "undo":
		return InJSON(ctx, question, d.undo)
	case "reveal":
		return InJSON(ctx, question, d.reveal)
	}
	return NotFound, []byte("there is no such question")
}

// InJSON calls a function from a question to its answer, with both in JSON.
func InJSON[Question, Answer any](ctx context.Context, text []byte, answer func(context.Context, Question) (Answer, error)) (Status, []byte) {
	var question Question
	if err := json.Unmarshal(text, &question); err != nil {
		return Malformed, []byte(err.Error())
	}
	result, err := answer(ctx, question)
	if errors.Is(err, errNoBoard) {
		return NotFound, []byte(err.Error())
	} else if err != nil {
		return Refused, []byte(err.Error())
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(result) // plain data cannot fail
	return Answered, out.Bytes()
}
