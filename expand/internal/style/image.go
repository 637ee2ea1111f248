package style

import (
	"slices"
	"strings"
	"sync"

	"gobantex/expand/board"
	"gobantex/expand/internal/points"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file has the keys that put picture files in place of what is drawn.

var imageFiles = kind[string]{name: "list of files", parse: func(r *Reader, o option.Option) (string, bool) {
	var names []string
	for _, item := range r.Options(o.Value) {
		written, ok := r.Word(item.Key)
		if !ok || !item.Bare() || strings.ContainsAny(written, "{}") {
			r.reject(o, "the names of picture files")
			return "", false
		}
		names = append(names, "{"+r.imageName(written)+"}")
	}
	return strings.Join(names, ","), true
}}

// angles reads 30, -15:15 or random.
var angles = kind[[2]float64]{name: "degrees, `min:max`", parse: func(r *Reader, o option.Option) ([2]float64, bool) {
	low, high := o, o
	if colon := strings.IndexByte(o.Value.String(), ':'); colon >= 0 {
		low.Value, high.Value = o.Value.Slice(0, colon), o.Value.Slice(colon+1, o.Value.Len())
	}
	from, isAngle := angle.parse(r, low)
	if !isAngle {
		return [2]float64{}, false
	}
	to, isAngle := angle.parse(r, high)
	return [2]float64{from, to}, isAngle
}}.or("random", [2]float64{0, 360})

var mesh = kind[board.Size]{name: "`4` or `4x3`", parse: func(r *Reader, o option.Option) (board.Size, bool) {
	value, ok := r.Word(o.Value)
	tiles, isSize := points.ParseSize(value)
	if ok && !isSize {
		r.Report(grammar.ImageTiles.At(o.Place(), "tiles must be from 1 to 99 each way, so there is one tile"))
		return board.Size{Columns: 1, Rows: 1}, true
	}
	return tiles, ok
}}

var allImageKeys = sync.OnceValue(func() []key[board.Image] {
	type image = board.Image
	rotate := action("rotate", angles, "anticlockwise; a range gives each point its own angle", func(i *image, a [2]float64) { i.MinAngle, i.MaxAngle = a[0], a[1] })
	rotate.spell = func(i *image) string { return spelt(i.MinAngle) + ":" + spelt(i.MaxAngle) }
	return keys(
		leaf("file", imageFiles, "", "PNG, JPG or PDF; each point has one of them", func(i *image) *string { return &i.Files }),
		leaf("width", length, "", "how wide the picture is drawn", func(i *image) *string { return &i.Width }).shownAs("that of what it replaces"),
		rotate.shownAs("0"),
		leaf("opacity", opacity, "1", "how solid the picture is", func(i *image) *string { return &i.Opacity }),
		leaf("silhouette", boolean, "false", "only its shape, in `color`", func(i *image) *bool { return &i.Silhouette }),
		leaf("fit", oneOf[string]("cover", "stretch", "tile"), "", "how the picture fills its area", func(i *image) *string { return &i.Fit }).shownAs("a grid: stretch; else cover"),
		leaf("anchor", oneOf[string]("south west", "south", "south east", "west", "center", "east", "north west", "north", "north east"),
			"south west", "where tiles of `width` start", func(i *image) *string { return &i.Anchor }),
		leaf("tiles", mesh, "", "a mesh of so many", func(i *image) *board.Size { return &i.Tiles }),
	)
})

// imageKeys returns the key "file", and those of some more names.
func imageKeys(names ...string) []key[board.Image] {
	isUnwanted := func(k key[board.Image]) bool { return k.Names[0] != "file" && !slices.Contains(names, k.Names[0]) }
	return slices.DeleteFunc(slices.Clone(allImageKeys()), isUnwanted)
}

func imageKey[T any](meaning string, field func(*T) *board.Image, names ...string) key[T] {
	return group("image", meaning, imageTable(names...), field)
}

func imageTable(names ...string) *Table[board.Image] {
	return table("image", imageKeys(names...), keys(word("false", "no picture", func(i *board.Image) { i.Files = "" })))
}

// markImageKeys are the options of \pgfgodefinemark, with or without "image = {...}" around them.
func markImageKeys() []key[board.Image] {
	return append(imageKeys("width", "rotate"), shared(keys(imageKey("", itself[board.Image], "width", "rotate")))...)
}
