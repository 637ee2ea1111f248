package style

import (
	"slices"
	"strconv"

	"gobantex/expand/board"
)

// Animation is the options of \sgfanimation.
type Animation struct {
	FPS float64
	// Options are for the package animate.
	Options string
	Layers  bool
}

func animationKeys() []key[Record] {
	inherited := only(slices.Concat(stretchKeys(100), figureKeys(false)), "marks", "step", "restart", "last mark", "annotations", "chat", "view", "partial", "goban")
	numbers := action("numbers", boolean, "numbers all moves, in place of `last mark`, which is a circle", func(r *Record, on bool) { r.Numbers = strconv.FormatBool(on) })
	numbers.initial = func(r *Record) {
		r.Numbers, r.LastMark = "false", Optional[Mark]{On: true, Patch: func(m *Mark) { m.setShape(board.Circle, shape{}) }}
	}
	comments := toggle("comments", false, "each frame's, under the board", keys(
		leaf("height", length, "4em", "", func(c *Comments) *string { return &c.Style.Height }),
		leaf("font", source, `\small`, "", func(c *Comments) *string { return &c.Style.Font }),
	), func(r *Record) *Comments { return &r.Comments }, func(c *Comments) *bool { return &c.On })
	own := embed(keys(
		leaf("fps", number(0.01, 1000), "1", "frames per second", func(a *Animation) *float64 { return &a.FPS }),
		leaf("animate", source, "controls", "the options of `animateinline`", func(a *Animation) *string { return &a.Options }),
		leaf("layers", boolean, "true", "has no effect: frames always share their stones", func(a *Animation) *bool { return &a.Layers }),
	), func(r *Record) *Animation { return &r.Animation })
	return slices.Concat(spanKeys(), inherited, keys(numbers.shownAs("false"), comments), own)
}
