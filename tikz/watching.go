package tikz

import (
	"crypto/md5"
	"fmt"
	"slices"
	"strings"

	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file has TeX compare whole files of an export with those that were drawn, before the document begins.

// Watch has TeX stop if a file that boards are made of is no longer some text. Its line ends may change.
func (d *Drawings) Watch(name, text string) {
	plain := strings.ReplaceAll(text, "\r\n", "\n")
	var sums []string
	for _, form := range []string{text, plain, strings.ReplaceAll(plain, "\n", "\r\n"), strings.TrimPrefix(plain, grammar.ByteOrderMark)} {
		sums = append(sums, fmt.Sprintf("%X", md5.Sum([]byte(form)))) // TeX knows no other checksum
	}
	slices.Sort(sums)
	d.watched = append(d.watched, `\gbxWatch{`+quote(name, kernelSpecials)+"}{"+strings.Join(slices.Compact(sums), ",")+"}")
}

// WatchOrder has TeX stop if, in a file that was written, a board has been moved, copied or removed, or a mention has left its board.
// The drawings that follow were made for this order. TeX reads it from the text, and so whatever it runs or skips.
func (d *Drawings) WatchOrder(name, text string) {
	var places strings.Builder
	latest := ""
	for _, id := range tex.WrappedIDs(text) {
		switch one := d.ids[id]; {
		case one != nil && one.isAnchor:
			places.WriteString(`\gbxAnchor{` + id + "}{" + latest + "}")
			latest = id
		case one != nil && one.isMention:
			places.WriteString(`\gbxMention{` + id + "}{" + latest + "}")
		}
	}
	d.places = append(d.places, places.String())
	d.watched = append(d.watched, `\gbxOrder{`+quote(name, kernelSpecials)+"}{"+latest+"}")
}
