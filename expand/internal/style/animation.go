package style

import (
	"slices"

	"gobantex/expand/board"
)

// Animation is the options of \sgfanimation.
type Animation struct {
	Playing
	Figures
	FPS float64
	// Options are for the package animate.
	Options string
}

func animationKeys() []key[Animation] {
	playing := only(playingKeys(100), "marks", "step", "restart", "last mark")
	figures := only(figureKeys(false), "annotations", "chat", "view", "partial", "goban")
	numbers := leaf("numbers", enum([]string{"true", "false"}, On, Off).orBare(On), "false",
		"numbers all moves, in place of `last mark`, which is a circle", func(a *Animation) *Switch { return &a.Numbers })
	numbers.initial = numbers.initial.Then(func(a *Animation) {
		a.LastMark = Optional[Mark]{On: true, Patch: func(m *Mark) { m.setShape(board.Circle, shape{}) }}
	})
	comments := toggle("comments", false, "each frame's, under the board", keys(
		leaf("height", length, "4em", "the room that each frame keeps for them", func(c *Comments) *string { return &c.Style.Height }),
		leaf("font", source, `\small`, "of the comments", func(c *Comments) *string { return &c.Style.Font }),
	), func(a *Animation) *Comments { return &a.Comments }, func(c *Comments) *bool { return &c.On })
	return slices.Concat(
		selecting[Animation](spanKeys()...),
		embed(playing, func(a *Animation) *Playing { return &a.Playing }),
		embed(figures, func(a *Animation) *Figures { return &a.Figures }),
		keys(numbers, comments,
			leaf("fps", number(0.01, 1000), "1", "frames per second", func(a *Animation) *float64 { return &a.FPS }),
			leaf("animate", source, "controls", "the options of `animateinline`",
				func(a *Animation) *string { return &a.Options }),
			action("layers", boolean, "has no effect: frames always share their stones", func(*Animation, bool) {}),
		),
	)
}

func typedAnimationKeys() []key[Animation] { return only(animationKeys(), "fps", "animate", "goban") }
