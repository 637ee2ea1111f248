package lsp

import (
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"gobantex/grammar"
)

// client is what the editor has said of itself. It gets nothing that it has not declared.
type client struct {
	// isVSCode says that it shows pictures in a hover, and has the preview in a panel.
	isVSCode bool
	// knowsVersions says that it takes edits with the version of their document.
	knowsVersions bool
	// These say whether it takes Markdown in a hover, and in the documentation of a completion.
	hoversInMarkdown, documentsInMarkdown bool
	// nestsSymbols says that it takes DocumentSymbols, and takesActions that it takes CodeActions and not only Commands.
	nestsSymbols, takesActions bool
}

func clientOf(p *protocol.InitializeParams) client {
	var c client
	for _, name := range []string{"visual studio code", "code-server", "vscodium", "code - oss"} {
		c.isVSCode = c.isVSCode || strings.Contains(strings.ToLower(p.ClientInfo.Name), name)
	}
	var own struct {
		Extension bool `json:"extension"`
	}
	if protocol.Unmarshal(p.InitializationOptions, &own) == nil && own.Extension {
		c.isVSCode = true
	}
	if w := p.Capabilities.Workspace; w != nil && w.WorkspaceEdit != nil {
		c.knowsVersions = isTrue(w.WorkspaceEdit.DocumentChanges)
	}
	text := p.Capabilities.TextDocument
	if text == nil {
		return c
	}
	c.hoversInMarkdown = text.Hover != nil && slices.Contains(text.Hover.ContentFormat, protocol.MarkupKindMarkdown)
	if text.Completion != nil && text.Completion.CompletionItem != nil {
		c.documentsInMarkdown = slices.Contains(text.Completion.CompletionItem.DocumentationFormat, protocol.MarkupKindMarkdown)
	}
	c.nestsSymbols = text.DocumentSymbol != nil && isTrue(text.DocumentSymbol.HierarchicalDocumentSymbolSupport)
	c.takesActions = text.CodeAction != nil && text.CodeAction.CodeActionLiteralSupport.CodeActionKind.ValueSet != nil
	return c
}

func isTrue(flag *bool) bool { return flag != nil && *flag }

// ownMarkdown finds all that this server writes of it: fences, code, and the escape before a sign.
var ownMarkdown = grammar.Pattern("(?s)```text\n(.*?)```|\\\\([[:punct:]])|`([^`]*)`")

// markup returns some Markdown as it is, or else as plain text.
func markup(markdown string, isTaken bool) *protocol.MarkupContent {
	if isTaken {
		return &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: markdown}
	}
	return &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: ownMarkdown().ReplaceAllString(markdown, "$1$2$3")}
}
