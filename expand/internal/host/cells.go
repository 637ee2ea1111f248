package host

import (
	"slices"
	"strings"

	"gobantex/expand/internal/macro"
	"gobantex/grammar/tex"
)

// This file follows the groups that TeX puts around the cells of a table.

// tables are the environments in which \\ ends a cell. Any other shows that it has cells by an &.
var tables = strings.Fields(`tabular tabularx tabulary tabu longtabu longtable xltabular supertabular xtabular
	NiceTabular NiceArray array tblr longtblr talltblr tabbing
	align alignat flalign aligned gather gathered multline eqnarray split cases matrix pmatrix bmatrix`)

func isTable(environment string) bool {
	return slices.Contains(tables, strings.TrimSuffix(environment, "*"))
}

// beginsTable reports whether the begin code of an environment of the author's begins a table.
func beginsTable(m *macro.Macro) bool {
	s := tex.NewScanner(m.Body)
	for token := s.Next(); token.Kind != tex.EOF; token = s.Next() {
		if token.Kind != tex.Command {
			continue
		}
		name := token.Name()
		if name == "begin" {
			environment, _ := s.Group()
			name = environment.String()
		}
		if isTable(name) {
			return true
		}
	}
	return false
}

// tab carries out an &, which outside braces can only end a cell.
func (h *Host) tab() {
	if len(h.groups) > 0 && h.top().firstCell != nil {
		h.top().hasCells = true
		h.endCell()
	}
}

// endRow carries out \\.
func (h *Host) endRow(tex.Token) { h.endCell() }

// tabStop carries out \= and \>, which outside tabbing are an accent and a space.
func (h *Host) tabStop(tex.Token) {
	if len(h.groups) > 0 && h.top().name == "tabbing" {
		h.endCell()
	}
}

func (h *Host) endCell() {
	if len(h.groups) > 0 && h.top().hasCells {
		h.restore(*h.top().firstCell)
	}
}
