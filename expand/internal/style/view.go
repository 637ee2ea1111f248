package style

import "gobantex/grammar/option"

// View is the options of \pgfgoview.
type View struct {
	Board
	Marks, Arrows, Lines, Numbers, Territories, Forgotten bool
	Raise, Separator, Last                                string
	// TextSized says that the picture follows the size of the type.
	TextSized bool
	Profile   Patch[Settings]
}

func viewKeys() []key[View] {
	shows := func(name string, field func(*View) *bool) key[View] {
		return leaf(name, boolean, "true", "shows the board's "+name, field)
	}
	return keys(
		shows("marks", func(v *View) *bool { return &v.Marks }),
		shows("arrows", func(v *View) *bool { return &v.Arrows }),
		shows("lines", func(v *View) *bool { return &v.Lines }),
		shows("numbers", func(v *View) *bool { return &v.Numbers }),
		shows("territory", func(v *View) *bool { return &v.Territories }),
		leaf("forgotten", boolean, "false", "shows `forget` items too", func(v *View) *bool { return &v.Forgotten }),
		viewSizeKey(),
		leaf("raise", length, "0.5ex", "height of the picture's centre over the baseline", func(v *View) *string { return &v.Raise }),
		leaf("profile", profile.or("false", nil), "", "restyles the view", func(v *View) *Patch[Settings] { return &v.Profile }),
		leaf("separator", source, ", ", "between several views", func(v *View) *string { return &v.Separator }).shownAs("comma, space"),
		leaf("last", source, "", "before the last of them", func(v *View) *string { return &v.Last }).shownAs("and"),
	)
}

// viewSizeKey also takes the size of a board, as every goban key is one of a view.
func viewSizeKey() key[View] {
	followsType := func(follows bool) Patch[View] { return func(v *View) { v.TextSized = follows } }
	lines := kind[Patch[View]]{parse: func(r *Reader, o option.Option) (Patch[View], bool) {
		_, ok := size.parse(r, o)
		return nil, ok // a view has the size of its board
	}}
	value := lines.or("text", followsType(true)).or("fixed", followsType(false))
	value.name = "`text`, `fixed`"
	return action("size", value, "`text` follows the size of the type; `scale` is then that in 10pt type",
		func(v *View, p Patch[View]) { p.Apply(v) }).shownAs("fixed")
}

const viewScale = 0.8

// ViewOf returns the options of a picture in running text, and in them the
// settings to draw it with: its board's own, the view's profile, the defaults
// now in force, and last the command's options.
func (r *Reader) ViewOf(own, current *Settings, options Patch[View]) View {
	patch := current.View.Then(options)
	view := r.View.Initial()
	view.Board = Board{Settings: *own}
	profile := view.Profile
	if patch != nil { // settings are large, and most views need no second copy
		profile = patch.On(view).Profile
	}
	profile.Apply(&view.Settings)
	view.Goban.Scale, view.Goban.Width, view.Goban.Look.Background.Line.On = viewScale, "", false
	view.Goban.Alt, view.Goban.StoneSize = "", ""
	view.ProfileView.Then(patch).Apply(&view)
	return view
}

// profileViewKey is the key "view" of a profile. Unlike that of \pgfgoset, it ends with the profile.
func profileViewKey() key[Settings] {
	return appended("view", "view keys", "defaults of `\\pgfgoview`, as long as this profile holds", func(t *Tables) *Table[View] { return t.View }, func(s *Settings) *Patch[View] { return &s.ProfileView })
}
