package lsp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/expand/page"
	"gobantex/grammar"
)

// This file finds the definitions and the uses of names.

// placeOf returns the text of a name, without the empty pieces that a macro has put around it.
func placeOf(name index.Name) grammar.Span {
	return slices.DeleteFunc(slices.Clone(name.At.Trim()), func(piece grammar.Span) bool { return piece.Start == piece.End }).Place()
}

// name returns the one at the cursor. A macro that gives a name comes before that name.
func (s *spot) name() (index.Name, bool) {
	for _, name := range s.Index.Names {
		if s.Caret.Touches(placeOf(name)) {
			return name, true
		}
	}
	return index.Name{}, false
}

// move returns the number at the cursor, if it stands for a move.
func (s *spot) move() (index.Move, bool) {
	for _, move := range s.Index.Moves {
		if s.Caret.Touches(move.At) {
			return move, true
		}
	}
	return index.Move{}, false
}

// labelled returns the board with a label, or nil.
func (s *spot) labelled(label string) *board.Board {
	for f := range page.Figures(s.Result.Main.Parts) {
		if slices.Contains(f.Labels, label) {
			return f.Board
		}
	}
	return nil
}

func (s *server) definition(ctx context.Context, p *protocol.DefinitionParams) ([]protocol.Location, error) {
	at, err := s.spotAt(ctx, p.TextDocument, p.Position)
	if at == nil {
		return nil, err
	}
	var target grammar.Span
	name, isName := at.name()
	move, isMove := at.move()
	switch {
	case isName:
		target = at.definitionOf(name)
	case isMove:
		target = cmp.Or(move.Origin.Span(), move.Board.Begin)
	}
	location, isInFile := locationOf(at.Analysis, target)
	if !isInFile {
		return nil, nil
	}
	return []protocol.Location{location}, nil
}

// definitionOf returns the last one before the cursor, or else the first after it.
func (s *spot) definitionOf(name index.Name) grammar.Span {
	var found grammar.Span
	isPast := false
	for _, other := range s.Index.Names {
		// A player's profile has its side after the name.
		isSame := other.Kind == name.Kind && (other.Name == name.Name || name.Kind == index.Profile && strings.HasPrefix(name.Name, other.Name+"-"))
		if isSame && other.Defines && (!isPast || found.Source == nil) {
			found = placeOf(other)
		}
		isPast = isPast || isSame && s.Caret.Touches(placeOf(other))
	}
	if i := slices.IndexFunc(s.Boards, func(b *board.Board) bool { return b.Name == name.Name }); found.Source == nil && name.Kind == index.Board && i >= 0 {
		return s.Boards[i].Begin // a figure of a record
	}
	if found.Source == nil && name.Kind == index.Label && s.labelled(name.Name) != nil {
		return s.labelled(name.Name).Begin
	}
	return cmp.Or(found, name.Target)
}

// mentions returns each place of the board's name or label that the cursor is on.
func (s *spot) mentions() []index.Name {
	name, isName := s.name()
	if !isName || name.Kind != index.Board && name.Kind != index.Label {
		return nil
	}
	var all []index.Name
	seen := map[protocol.Location]bool{}
	for _, other := range s.Index.Names {
		if other.Kind != name.Kind || other.Name != name.Name {
			continue
		}
		if location, isInFile := locationOf(s.Analysis, placeOf(other)); isInFile && !seen[location] {
			seen[location], all = true, append(all, other)
		}
	}
	return all
}

func (s *server) references(ctx context.Context, p *protocol.ReferenceParams) ([]protocol.Location, error) {
	at, err := s.spotAt(ctx, p.TextDocument, p.Position)
	if at == nil {
		return nil, err
	}
	var locations []protocol.Location
	for _, name := range at.mentions() {
		if location, _ := locationOf(at.Analysis, placeOf(name)); p.Context.IncludeDeclaration || !name.Defines {
			locations = append(locations, location)
		}
	}
	return locations, nil
}

const requestFailed = jsonrpc2.Code(-32803)

// renamable returns the places of a board's name, if each has just that name written out.
func (s *spot) renamable() ([]index.Name, error) {
	all := s.mentions()
	if all != nil && all[0].Kind == index.Label {
		return nil, nil // LaTeX's own \ref may have it too
	}
	for _, name := range all {
		if place := placeOf(name); strings.Join(strings.Fields(place.String()), " ") != name.Name || place != place.Written() {
			return nil, jsonrpc2.Errorf(requestFailed, "at %s a macro puts this name together", s.Place(place).Position())
		}
	}
	if all != nil && !slices.ContainsFunc(all, func(name index.Name) bool { return name.Defines }) {
		return nil, jsonrpc2.NewError(requestFailed, "no goban has this name as its key")
	}
	return all, nil
}

func (s *server) prepareRename(ctx context.Context, p *protocol.PrepareRenameParams) (*protocol.Range, error) {
	at, err := s.spotAt(ctx, p.TextDocument, p.Position)
	if at == nil {
		return nil, err
	}
	if all, err := at.renamable(); all == nil {
		return nil, err
	}
	name, _ := at.name()
	return new(rangeOf(at.Analysis, placeOf(name))), nil
}

func (s *server) rename(ctx context.Context, p *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	at, err := s.spotAt(ctx, p.TextDocument, p.Position)
	if at == nil {
		return nil, err
	}
	all, err := at.renamable()
	if all == nil {
		return nil, err
	}
	wanted := strings.Join(strings.Fields(p.NewName), " ")
	if wanted == "" || strings.ContainsAny(wanted, `\{}[]%#$&^~,=`) {
		return nil, jsonrpc2.NewError(requestFailed, "a name has no comma, no equals sign, no bracket and none of TeX's special characters")
	}
	if wanted != all[0].Name && slices.ContainsFunc(at.Boards, func(b *board.Board) bool { return b.Name == wanted }) {
		return nil, jsonrpc2.NewError(requestFailed, "another board has the name "+grammar.Quote(wanted))
	}
	var replacements []grammar.Replacement
	for _, name := range all {
		replacements = append(replacements, grammar.Replacement{At: placeOf(name), Text: wanted})
	}
	return s.workspaceEdit(at.Analysis, replacements...), nil
}
