package expand

import (
	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/coord"
	"gobantex/grammar/tex"
)

// A pendingView is a \pgfgoview, with all that it takes from its own place.
type pendingView struct {
	into     *board.Group
	name     grammar.Text
	word     string
	parts    coord.List
	settings *style.Settings
	options  style.Patch[style.View]
	and      string
}

func (x *interpreter) view(token tex.Token) {
	x.replace(token)
	defer x.drop()
	v := pendingView{into: &board.Group{}, settings: x.settings, and: x.word(lang.And)}
	v.options = x.reader.View.Compile(x.reader, x.optional())
	var parts grammar.Text
	if !x.required("[options]{name}{part}", &v.name, &parts) {
		return
	}
	v.word, _ = x.reader.Word(v.name)
	v.parts, _ = x.reader.List(parts)
	x.pictures++
	x.emit(v.into)
	if b := x.named[v.word]; b != nil {
		x.drawViews(v, b)
		return
	}
	if x.waiting == nil {
		x.waiting = map[string][]pendingView{}
	}
	if !x.muted {
		x.waiting[v.word], x.waitingNames = append(x.waiting[v.word], v), append(x.waitingNames, v.word)
	}
}

func (x *interpreter) drawViews(v pendingView, b *diagram.Builder) {
	x.checkRepeatable(b, v.word, v.name.Place())
	options := x.reader.ViewOf(b.Settings, v.settings, v.options)
	if options.Last == "" {
		options.Last = " " + v.and + " "
	}
	for _, problem := range v.parts.Problems {
		x.report(problem)
	}
	var pictures []board.Part
	for i, item := range v.parts.Items {
		one := v.parts
		one.Items, one.Problems = one.Items[i:i+1], nil
		window, ok := b.Frame.Corners(one, x.report)
		switch at := one.Place(item); {
		case item.All:
			window = b.Frame.Window
		case !ok:
			x.report(grammar.UnknownCoordinate.At(at, "a view shows a point or a rectangle").WithFix("write D4 or B2:D4"))
			continue
		case window != window.Clamp(b.Frame.Size):
			x.report(grammar.OutsideBoard.At(at, "this view reaches outside the "+b.Frame.Size.String()+" board"))
		}
		if x.countPlaced(b.Size() + len(b.Settings.Goban.Blank.Items)) {
			pictures = append(pictures, b.View(&options, window, v.name.Place()))
		}
	}
	for i, picture := range pictures {
		if i == len(pictures)-1 && i > 0 {
			v.into.Parts = append(v.into.Parts, board.TeX(options.Last))
		} else if i > 0 {
			v.into.Parts = append(v.into.Parts, board.TeX(options.Separator))
		}
		v.into.Parts = append(v.into.Parts, picture)
	}
}

// settleViews gives up on the views whose board never came.
func (x *interpreter) settleViews() {
	for _, name := range x.waitingNames {
		for _, v := range x.waiting[name] {
			x.report(grammar.UnknownViewLater.At(v.name.Place(), "no board has the name "+grammar.Quote(name)).WithFix(x.suggestName(name)))
			v.into.Parts = []board.Part{board.TeX(`\textbf{??}`)}
		}
		delete(x.waiting, name)
	}
}

func (x *interpreter) inlineStone(token tex.Token) {
	x.replace(token)
	patch := x.reader.InlineStone.Compile(x.reader, x.optionalInProse())
	x.drop()
	if options := patch.On(style.Stone{}); options.From != nil && options.Player == board.Neutral {
		x.report(grammar.TextStoneNumber.At(token.Span, "a neutral stone has no number").WithFix("add b or w"))
	}
	x.emit(x.stoneInText(x.settings, patch))
}

func (x *interpreter) stoneInText(settings *style.Settings, patch style.Patch[style.Stone]) *board.Board {
	x.pictures++
	x.countPlaced(10)
	view := x.reader.ViewOf(settings, x.settings, nil)
	return diagram.Inline(&diagram.Command{Context: x.context(), Stone: patch}, &view)
}
