package tikz

import (
	"gobantex/expand/board"
	"gobantex/expand/page"
	"gobantex/expand/scene"
)

// This file shows boards one after another: as the frames of the package animate, or as beamer's slides.

func (w *writer) animation(a *page.Animation) {
	if len(a.Frames) == 0 {
		return
	}
	w.reach(a.Frames[0].Board.Begin)
	w.generated(`\gobanNeedsAnimate\begin{animateinline}[` + a.Options + "]{" + scene.Number(a.FramesPerSecond) + "}")
	for i, f := range a.Frames {
		if i > 0 {
			w.generated(`\newframe\relax`)
		}
		if f.CommentStyle.Height == "" {
			w.board(f.Board, "")
			continue
		}
		w.generated(`\gobanFrame{` + f.CommentStyle.Font + "}{" + f.CommentStyle.Height + "}{")
		w.board(f.Board, "")
		w.generated("}{")
		w.parts(f.Comments)
		w.generated("}")
	}
	w.generated(`\end{animateinline}`)
}

// slides draws one version of a board, and before it the slides that lead up to it.
func (w *writer) slides(b *board.Board, fit string) {
	if len(b.Slides) == 0 {
		w.picture(b, fit)
		return
	}
	for i, slide := range append(b.Slides[:len(b.Slides):len(b.Slides)], b) {
		switch i {
		case 0:
			w.generated(`\gobanBeforeSlides{`)
		case len(b.Slides):
			w.generated(`\gobanLastSlide{`)
		default:
			w.generated(`\gobanSlide{`)
		}
		w.picture(slide, fit)
		w.generated("}")
	}
}
