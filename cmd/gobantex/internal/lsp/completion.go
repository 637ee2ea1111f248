package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"gobantex/cmd/internal/assist"
)

var itemKinds = map[assist.Kind]protocol.CompletionItemKind{
	assist.Command: protocol.CompletionItemKindFunction, assist.Key: protocol.CompletionItemKindProperty,
	assist.Value: protocol.CompletionItemKindValue, assist.Label: protocol.CompletionItemKindReference, assist.File: protocol.CompletionItemKindFile,
}

func (s *server) completion(ctx context.Context, p *protocol.CompletionParams) ([]protocol.CompletionItem, error) {
	at, err := s.spotWhileTyping(ctx, p.TextDocument, p.Position) // an editor asks once, and then filters by what is typed
	if at == nil {
		return nil, err
	}
	choices, replaced := at.Choices()
	if at.isTypedOn {
		replaced.End = at.Offset
	}
	place := rangeOf(at.Analysis, replaced)
	var items []protocol.CompletionItem
	for _, c := range choices {
		// A brace that opens some options may well end its line.
		if c.Kind == assist.Key && p.Context.TriggerKind == protocol.CompletionTriggerKindTriggerCharacter {
			continue
		}
		item := protocol.CompletionItem{Label: c.Text, Kind: itemKinds[c.Kind], TextEdit: &protocol.TextEdit{Range: place, NewText: c.Text}}
		if c.Detail != "" {
			item.Detail = protocol.NewOptional(c.Detail)
		}
		if c.Kind == assist.Key {
			item.Documentation = markup(referenceOf(c.Key), s.client.documentsInMarkdown)
		}
		items = append(items, item)
	}
	return items, nil
}
