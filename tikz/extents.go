package tikz

import (
	"slices"
	"sort"

	"gobantex/expand/page"
)

// An extent is a range of the file.
type extent struct{ start, end int }

// extents are in order, and no two touch.
type extents []extent

func mergeExtents(all []extent) extents {
	slices.SortFunc(all, func(a, b extent) int { return a.start - b.start })
	var merged extents
	for _, e := range all {
		last := len(merged) - 1
		if last >= 0 && e.start <= merged[last].end {
			merged[last].end = max(merged[last].end, e.end)
		} else if e.start < e.end {
			merged = append(merged, e)
		}
	}
	return merged
}

// from returns those that end after an offset.
func (all extents) from(offset int) extents {
	return all[sort.Search(len(all), func(i int) bool { return all[i].end > offset }):]
}

func (all extents) overlap(e extent) bool {
	later := all.from(e.start)
	return len(later) > 0 && later[0].start < e.end
}

func (all extents) cover(e extent) bool {
	later := all.from(e.start)
	return len(later) > 0 && later[0].start <= e.start && e.end <= later[0].end
}

// unitsOf returns those of a file that have one of some roles.
func unitsOf(file *page.File, roles ...page.Role) extents {
	var units []extent
	for _, unit := range file.Units {
		if slices.Contains(roles, unit.Role) {
			units = append(units, extent{unit.Start, unit.End})
		}
	}
	return mergeExtents(units)
}
