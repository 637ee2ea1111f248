package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"gobantex/cmd/internal/assist"
	"gobantex/expand/board"
	"gobantex/expand/edit"
	"gobantex/expand/index"
	"gobantex/expand/source"
	"gobantex/grammar"
)

// applyEdit is the command that has the editor make an edit, which is its argument.
const applyEdit = "gobantex.applyEdit"

// codeActions gives a client that takes only commands each action as one.
func (s *server) codeActions(ctx context.Context, p *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	actions, err := s.actionsAt(ctx, p)
	var offered []protocol.CommandOrCodeAction
	for _, action := range actions {
		switch {
		case s.client.takesActions:
			offered = append(offered, &action)
		case action.Edit == nil:
			offered = append(offered, &action.Command)
		default:
			argument, _ := protocol.Marshal(action.Edit) // it is the protocol's own
			offered = append(offered, &protocol.Command{Title: action.Title, Command: applyEdit, Arguments: []protocol.LSPAny{argument}})
		}
	}
	return offered, err
}

func (s *server) actionsAt(ctx context.Context, p *protocol.CodeActionParams) ([]protocol.CodeAction, error) {
	at, err := s.spotAt(ctx, p.TextDocument, p.Range.Start)
	if at == nil {
		return nil, err
	}
	if !s.client.isVSCode { // which tells of its cursor itself
		s.followCursor(at.Caret.Path, at.Offset)
	}
	actions := s.quickFixes(at, offsetOf(at.Source.Text, p.Range.End))
	rewrite := func(title string, replacements ...grammar.Replacement) {
		if !slices.ContainsFunc(actions, func(a protocol.CodeAction) bool { return a.Title == title }) {
			kind := protocol.CodeActionKindRefactorRewrite
			actions = append(actions, protocol.CodeAction{Title: title, Kind: &kind, Edit: s.workspaceEdit(at.Analysis, replacements...)})
		}
	}
	for _, c := range at.Index.Commands {
		if c.Goban == nil || !at.isOn(c) || grammar.HasErrors(at.Problems) {
			continue
		}
		if span, points, isPlain := plainList(c); isPlain {
			long, short := spellings(points, c.Lists[0].IsOrdered, at.Boards[c.Goban.Board].UseI)
			if withoutBlanks(long) != withoutBlanks(span.String()) {
				rewrite("Write the list out", grammar.Replacement{At: span, Text: long})
			}
			if len(withoutBlanks(short)) < len(withoutBlanks(span.String())) {
				rewrite("Compress the list", grammar.Replacement{At: span, Text: short})
			}
		}
	}
	for _, change := range at.writtenOut(ctx) {
		var replacements []grammar.Replacement
		for _, e := range change.Edits {
			replacements = append(replacements, grammar.Replacement{At: e.At, Text: e.Text})
		}
		rewrite("Turn "+commandName().FindString(change.At.String())+" into editable source", replacements...)
	}
	i := at.BoardAt(at.Caret)
	if i >= 0 && !s.client.isVSCode && at.Caret.Touches(at.Extent(i)) {
		argument, _ := protocol.Marshal(p.TextDocument.URI) // it is a string
		command := protocol.Command{Title: "Open the preview", Command: openPreview, Arguments: []protocol.LSPAny{argument}}
		actions = append(actions, protocol.CodeAction{Title: command.Title, Command: command})
	}
	return slices.DeleteFunc(actions, func(a protocol.CodeAction) bool { return !isOfKinds(a, p.Context.Only) }), nil
}

var commandName = grammar.Pattern(`^\\[a-z]+`)

// writtenOut returns the change that frees the command at the cursor of its game record, if there is one.
func (s *spot) writtenOut(ctx context.Context) []source.Change {
	readsRecord := func(c *index.Command) bool { return strings.HasPrefix(c.Name, "sgf") && s.isOn(c) }
	if grammar.HasErrors(s.Problems) || !slices.ContainsFunc(s.Index.Commands, readsRecord) {
		return nil
	}
	return slices.DeleteFunc(s.WrittenOut(ctx), func(change source.Change) bool {
		return change.Kind != source.WritesOut || !s.Caret.Touches(change.At) || !commandName().MatchString(change.At.String())
	})
}

func isOfKinds(a protocol.CodeAction, kinds []protocol.CodeActionKind) bool {
	return len(kinds) == 0 || a.Kind != nil && slices.ContainsFunc(kinds, func(k protocol.CodeActionKind) bool {
		return strings.HasPrefix(string(*a.Kind)+".", string(k)+".")
	})
}

// quickFixes returns those of the diagnostics from the cursor to an offset.
func (s *server) quickFixes(at *spot, end int) []protocol.CodeAction {
	var actions []protocol.CodeAction
	for _, d := range at.Problems {
		fix, hasFix := assist.FixOf(at.Analysis, d)
		if !hasFix {
			continue
		}
		for _, place := range assist.PlacesOf(at.Analysis, d) {
			if place.Source.Name != at.Caret.Path || place.End < at.Offset || place.Start > end {
				continue
			}
			actions = append(actions, protocol.CodeAction{
				Title: fix.Title, Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(true),
				Diagnostics: []protocol.Diagnostic{diagnosticAt(at.Analysis, d, place)}, Edit: s.workspaceEdit(at.Analysis, fix.Replacement),
			})
		}
	}
	return actions
}

// isOn reports whether the cursor is on a command or its arguments.
func (s *spot) isOn(c *index.Command) bool {
	whole := c.At
	for _, argument := range c.Arguments {
		span, isWritten := edit.Written(argument)
		if isWritten && s.Caret.Touches(span) {
			return true
		}
		if isWritten && span.Source == whole.Source && whole.Use == nil {
			whole.End = span.End + 1
		}
	}
	return s.Caret.Touches(whole)
}

// plainList returns the points of a command's list as they are written, if nothing but them would be lost with its text.
func plainList(c *index.Command) (span grammar.Span, points []board.Point, isPlain bool) {
	if len(c.Lists) != 1 || !c.Lists[0].IsSound {
		return span, nil, false
	}
	span, isWritten := edit.Written(c.Lists[0].Text.Trim())
	for _, p := range c.Lists[0].Points {
		points = append(points, edit.Unshifted(c.Lists[0], p.At))
	}
	return span, points, isWritten && points != nil && !strings.ContainsAny(span.String(), `\%`)
}

// spellings returns a list with each point by its name, and as short as it gets.
func spellings(points []board.Point, isOrdered, useI bool) (long, short string) {
	var names []string
	for i := range points {
		names = append(names, source.CompressInOrder(points[i:i+1], useI)...)
	}
	items := source.CompressInOrder(points, useI)
	if !isOrdered {
		items = source.Compress(points, useI)
	}
	return strings.Join(names, ", "), strings.Join(items, ", ")
}

func withoutBlanks(text string) string { return strings.Join(strings.Fields(text), "") }
