package lsp

import (
	"cmp"
	"context"
	"fmt"

	"go.lsp.dev/protocol"

	"gobantex/grammar"
)

// symbols lists the boards of a file.
func (s *server) symbols(ctx context.Context, p *protocol.DocumentSymbolParams) (protocol.DocumentSymbolResult, error) {
	path := pathOf(p.TextDocument.URI)
	a, asked := s.analysisOf(ctx, path)
	if a == nil {
		return nil, nil
	}
	if buffer, _ := a.Buffer(path); buffer.Text != asked {
		return nil, errModified
	}
	var nested protocol.DocumentSymbolSlice
	var flat protocol.SymbolInformationSlice
	captions := a.Captions()
	for i, b := range a.Boards {
		extent := a.Extent(i)
		if extent.Source == nil || extent.Source.Name != path {
			continue
		}
		name, whole := grammar.Readable(cmp.Or(b.Name, fmt.Sprint("Board ", i+1))), rangeOf(a, extent)
		nested = append(nested, protocol.DocumentSymbol{
			Name: name, Detail: new(grammar.Readable(cmp.Or(captions[b], b.Size.String()))), Kind: protocol.SymbolKindObject,
			Range: whole, SelectionRange: rangeOf(a, b.Begin.Outermost()),
		})
		flat = append(flat, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: name, Kind: protocol.SymbolKindObject},
			Location:              protocol.Location{URI: p.TextDocument.URI, Range: whole},
		})
	}
	if s.client.nestsSymbols {
		return nested, nil
	}
	return flat, nil
}
