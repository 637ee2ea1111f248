package web

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gobantex/grammar/tex"
)

// This file makes the index, in which links to sections stand for the numbers of pages.

// An indexEntry is one use of \index.
type indexEntry struct {
	// written is its argument, such as "ko!threat" or "atari@\emph{atari}|textbf".
	written, id string
	place       target
}

// term returns what an entry is sorted by, what it shows, and the other term that it refers to, if any.
func (e indexEntry) term() (key, shown, other string) {
	levels, format, _ := strings.Cut(e.written, "|")
	var keys, names []string
	for level := range strings.SplitSeq(levels, "!") {
		sorted, name, _ := strings.Cut(level, "@")
		keys = append(keys, strings.ToLower(tex.Plain(sorted)))
		names = append(names, tex.Plain(cmp.Or(name, sorted)))
	}
	if strings.HasPrefix(format, "see") {
		other = tex.Plain(`\` + format)
	}
	return strings.Join(keys, "\x00"), strings.Join(names, ", "), other
}

func indexOf(entries []indexEntry) *html.Node {
	items, latest := map[string]*html.Node{}, map[string]*html.Node{}
	for _, e := range entries {
		key, shown, other := e.term()
		separator := ", "
		if items[key] == nil {
			items[key], separator = element("li", "", text(shown)), wideSpace
		} else if other == "" && latest[key] == e.place.node {
			continue
		}
		latest[key] = e.place.node
		place := linkTo(e.id, text(cmp.Or(e.place.number, e.place.title, "→")))
		if other != "" {
			place = text(arrow + other)
		}
		appendAll(items[key], []*html.Node{text(separator), place})
	}
	list := element("ul", "listing")
	for _, key := range slices.Sorted(maps.Keys(items)) {
		list.AppendChild(items[key])
	}
	return list
}
