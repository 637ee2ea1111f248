package style

import (
	"maps"
	"slices"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/index"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// A builtinProfile is written in the dialect itself; all goes before each player's own.
type builtinProfile struct {
	goban, all string
	players    [3]string
}

const (
	woodBoard = `background = {fill = {color = pgfgo}, line = {color = pgfgo!10!black}, shadow, rounded corners = {outer = 2pt}},
		grid = {line = {color = pgfgo!10!black, width = 1pt}}, arrow = {color = red!80!black}, line = {color = red!80!black}`
	glossy     = `stone = {radius = 0.17cm, line = {width = 0.3pt}, shadow = {true, angle = -45}, shine = {true, angle = 45, color = wainshade}}`
	woodBlack  = `stone = {fill = {color = wainblack}}, move = {label = {color = pgfgo}}, mark = {line = {color = pgfgo}, label = {color = black}}`
	woodWhite  = `stone = {fill = {color = wainwhite}, shine = {color = white}}`
	faintShine = `stone = {shine = {opacity = 0.5}}`
	thinBoard  = `background = {line = false}, grid = {line = {width = 0.4pt}}`
)

func inked(color string) string {
	return "move = {label = {color = " + color + "}}, mark = {line = {color = " + color + "}, label = {color = " + color + "}}"
}

// bookProfile is black and white, with no transparency. Its stones touch.
var bookProfile = builtinProfile{
	goban: `background = false, grid = {line = {width = 0.35pt}, edge = {width = 1pt}}, hoshi = {radius = 1.4pt},
		label = {font size = 6pt, sep = 7.5pt}, marks aside, opaque, arrow = {width = 0.8pt}, line = {width = 0.8pt},
		view = {size = text, scale = 0.92, raise = 0.75ex}`,
	all: `stone = {radius = 6.08pt, line = {width = 0.35pt}, prisoner = {fill = {opacity = 1}, line = {color = black!50}}},
		move = {label = {font = \sffamily\mdseries, font size = 8.4pt, narrow}},
		mark = {line = {width = 0.7pt}, fill = {color = black},
			label = {font = \sffamily\mdseries, letter font = \rmfamily\itshape, font size = 8.4pt, narrow}},
		territory = {fill = {color = none, opacity = 1, pattern = {name = dots}}, line = {color = black}}`,
	players: [3]string{
		board.Neutral: `mark = {label = {font size = 10pt}}`,
		board.Black: `stone = {prisoner = {fill = {color = black!50}}}, mark = {fill = {color = white}, label = {letter font = \rmfamily\bfseries\itshape}},
			territory = {fill = {pattern = {name = north east lines}}}`,
	},
}

var builtinProfiles = map[string]builtinProfile{
	"default": {},
	"book":    bookProfile,
	"shell": pictured("pgfgo-board.jpg", "file = pgfgo-shell-black.png", `rotate = -15:15, file = {pgfgo-shell-white-1.png,
		pgfgo-shell-white-2.png, pgfgo-shell-white-3.png, pgfgo-shell-white-4.png, pgfgo-shell-white-5.png}`),
	"yunzi":   pictured("pgfgo-board.jpg", "file = pgfgo-yunzi-black.png", "file = {pgfgo-yunzi-white-1.png, pgfgo-yunzi-white-2.png}"),
	"baduktv": pictured("pgfgo-baduktv-goban.png", "file = pgfgo-baduktv-black.png", "file = pgfgo-baduktv-white.png"),
	"pgfgo":   {woodBoard, glossy, [3]string{board.Black: woodBlack, board.White: woodWhite}},
	"pgfgosmooth": {
		woodBoard + `, background = {line = false, rounded corners = {outer = 8pt, inner = 2pt}}, grid = {line = {color = pgfgosmooth-grid}}`,
		glossy + `, stone = {line = false}`,
		[3]string{faintShine + `, stone = {radius = 0.19cm}`, woodBlack + "," + faintShine, woodWhite},
	},
	"wain": {
		`background = {fill = {color = waingoban}, line = {color = waingrid}}, grid = {line = {color = waingrid, width = 1pt}},
			label = {color = waingoban}, arrow = {color = waingrid}, line = {color = waingrid}`,
		glossy + `, stone = {line = {color = waingrid, width = 0.2pt}}, ` + inked("waingoban"),
		[3]string{
			`stone = {fill = {color = wainblack!50!wainwhite}}`,
			`stone = {fill = {color = wainblack}}, ` + inked("waingrid"),
			`stone = {fill = {color = wainwhite}}`,
		},
	},
	"simple": {goban: thinBoard + `, arrow = {width = 0.8pt}, line = {width = 0.6pt}`, all: `stone = {line = {width = 0.5pt}}`},
	"draft": {
		thinBoard + `, arrow = {width = 0.6pt}, line = {width = 0.4pt}`,
		`stone = {line = {width = 0.4pt}}, mark = {line = {width = 0.6pt},
			fill = {color = white, pattern = {name = {Lines[angle=45, distance=1.2pt, line width=0.3pt]}}}}`,
		[3]string{board.Black: inked("black") + `,
			stone = {fill = {color = white, pattern = {name = {Lines[angle=45, distance=1.5pt, line width=0.4pt]}, color = black!50}}}`},
	},
}

// pictured returns a profile of the drawings that the package scene has under the names of pgf-go's picture files.
func pictured(wood, black, white string) builtinProfile {
	stone := func(image string) string { return "stone = {line = false, image = {" + image + "}}" }
	return builtinProfile{
		goban:   "background = {line = false, fill = {image = {file = " + wood + "}}}, arrow = {halo = false}, line = {halo = false}",
		all:     "stone = {shadow = {true, angle = -45, offset = 0.75pt, scale = 1.2, opacity = 0.6, image = {file = pgfgo-shadow.png}}}",
		players: [3]string{board.Black: stone(black), board.White: stone(white)},
	}
}

// A playerProfile is options on top of the initial style of a player.
type playerProfile struct {
	base  board.Player
	patch Patch[Player]
}

type half uint8

const (
	gobanHalf half = iota
	playersHalf
)

// profile compiles "profile = p", or one half of it.
func (r *Reader) profile(value grammar.Text, halves []half) (Patch[Settings], bool) {
	var patch Patch[Settings]
	if slices.Contains(halves, gobanHalf) {
		goban, ok := r.gobanProfile(value)
		if !ok {
			return nil, false
		}
		patch = func(s *Settings) {
			s.Goban.Look, s.Arrow, s.Line = r.initial.Goban.Look, r.initial.Arrow, r.initial.Line
			s.ProfileView = nil
			goban.Apply(s)
		}
	}
	if slices.Contains(halves, playersHalf) {
		patch = patch.Then(func(s *Settings) { s.Prisoner = nil })
		for p := range r.initial.Players {
			player, ok := r.playerProfile(value, "-"+board.Player(p).String())
			if !ok {
				return nil, false
			}
			patch = patch.Then(within(player, func(s *Settings) *Player { return &s.Players[p] }))
		}
	}
	return patch, true
}

func (r *Reader) gobanProfile(value grammar.Text) (Patch[Settings], bool) {
	name, ok := r.Word(value)
	r.Mention(index.Name{Kind: index.Profile, Name: name, At: value})
	patch, defined := r.gobans[name]
	if builtin, isBuiltin := builtinProfiles[name]; !defined && isBuiltin {
		patch, defined = Builtin(r, r.Goban, builtin.goban), true
		r.gobans[name] = patch
	}
	if ok && !defined {
		r.missingProfile(grammar.UnknownGobanProfile, value, name, slices.Concat(slices.Collect(maps.Keys(r.gobans)), slices.Collect(maps.Keys(builtinProfiles))))
	}
	return patch, ok && defined
}

func (r *Reader) missingProfile(code grammar.Code, value grammar.Text, name string, known []string) {
	slices.Sort(known)
	r.Report(code.At(value.Place(), "there is no profile "+grammar.Quote(name)).Suggesting(name, known))
}

func (r *Reader) findPlayerProfile(value grammar.Text, suffix string) (playerProfile, bool) {
	name, ok := r.Word(value)
	r.Mention(index.Name{Kind: index.Profile, Name: name, At: value})
	name += suffix
	found, defined := r.players[name]
	if defined || !ok {
		return found, ok
	}
	known := slices.Collect(maps.Keys(r.players))
	for family, builtin := range builtinProfiles {
		for p, own := range builtin.players {
			known = append(known, family+"-"+board.Player(p).String())
			if known[len(known)-1] == name {
				r.players[name] = playerProfile{board.Player(p), Builtin(r, r.Player, builtin.all+","+own)}
				return r.players[name], true
			}
		}
	}
	r.missingProfile(grammar.UnknownPlayerProfile, value, name, known)
	return found, false
}

// playerProfile compiles the change of a player to a profile.
func (r *Reader) playerProfile(value grammar.Text, suffix string) (Patch[Player], bool) {
	found, ok := r.findPlayerProfile(value, suffix)
	return func(p *Player) {
		base := found.base
		if base == board.Neutral && !strings.HasSuffix(value.String()+suffix, "-neutral") {
			base = p.Side // a profile of no side starts from the side that takes it
		}
		side := p.Side
		*p = found.patch.On(r.initial.Players[base])
		p.Side = side
	}, ok
}

// A Definition is the arguments of \pgfgodefinegoban and its kin.
type Definition struct{ Options, Name, Body grammar.Text }

// parent returns the name of the profile that a definition starts from, if any.
func (r *Reader) parent(d Definition) grammar.Text {
	var from grammar.Text
	table("a profile's definition", keys(
		leaf("from", verbatim("name"), "", "", itself[grammar.Text]),
		word("append", "", func(from *grammar.Text) { *from = d.Name }),
	)).Compile(r, d.Options).Apply(&from)
	return from
}

// DefineGoban carries out \pgfgodefinegoban.
func (r *Reader) DefineGoban(d Definition) {
	r.defineGoban(d.Name, r.parent(d), r.Goban.Compile(r, d.Body))
}

func (r *Reader) defineGoban(name, from grammar.Text, own Patch[Settings]) {
	var inherited Patch[Settings]
	if from != nil {
		inherited, _ = r.gobanProfile(from)
	}
	defined, _ := r.Word(name)
	r.Mention(index.Name{Kind: index.Profile, Name: defined, At: name, Defines: true})
	r.gobans[defined] = inherited.Then(own)
}

// DefinePlayer carries out \pgfgodefineplayer.
func (r *Reader) DefinePlayer(d Definition) {
	r.definePlayer(d.Name, r.parent(d), "", r.Player.Compile(r, d.Body))
}

func (r *Reader) definePlayer(name, from grammar.Text, suffix string, own Patch[Player]) {
	defined, _ := r.Word(name)
	r.Mention(index.Name{Kind: index.Profile, Name: defined, At: name, Defines: true})
	var inherited playerProfile
	for _, p := range []board.Player{board.Black, board.White} {
		if strings.HasSuffix(defined+suffix, "-"+p.String()) {
			inherited.base = p
		}
	}
	if from != nil {
		inherited, _ = r.findPlayerProfile(from, suffix)
	}
	r.players[defined+suffix] = playerProfile{inherited.base, inherited.patch.Then(own)}
}

// DefineProfile carries out \pgfgodefineprofile.
func (r *Reader) DefineProfile(d Definition) {
	type parts struct {
		goban   Patch[Settings]
		all     Patch[Player]
		players [3]Patch[Player]
		from    grammar.Text
	}
	player := func(t *Tables) *Table[Player] { return t.Player }
	list := keys(
		appended("goban", "", "", func(t *Tables) *Table[Settings] { return t.Goban }, func(p *parts) *Patch[Settings] { return &p.goban }),
		action("view", deferred("", func(t *Tables) *Table[View] { return t.View }), "", func(p *parts, view Patch[View]) {
			p.goban = p.goban.Then(func(s *Settings) { s.ProfileView = s.ProfileView.Then(view) })
		}),
		leaf("from", verbatim("name"), "", "", func(p *parts) *grammar.Text { return &p.from }),
		appended("all", "", "", player, func(p *parts) *Patch[Player] { return &p.all }),
	)
	for side := range r.initial.Players {
		list = append(list, appended(board.Player(side).String(), "", "", player, func(p *parts) *Patch[Player] { return &p.players[side] }))
	}
	from, defined := r.parent(d), table("a profile", list).Compile(r, d.Body).On(parts{})
	if defined.from != nil {
		from = defined.from
	}
	if from != nil {
		if _, ok := r.gobanProfile(from); !ok {
			from = nil
		}
	}
	r.defineGoban(d.Name, from, defined.goban)
	for side, own := range defined.players {
		r.definePlayer(d.Name, from, "-"+board.Player(side).String(), defined.all.Then(own))
	}
}

// ReadPlayer reads the name of a player, and reports a bad one under code.
func (r *Reader) ReadPlayer(value grammar.Text, code grammar.Code) (board.Player, bool) {
	name, ok := r.Word(value)
	for p := range r.initial.Players {
		if long := board.Player(p).String(); name == long || name == long[:1] {
			return board.Player(p), true
		}
	}
	if ok {
		r.Report(code.At(value.Place(), "there is no player "+grammar.Quote(name)).WithFix("write black, white or neutral"))
	}
	return board.Neutral, false
}

// SetPlayers compiles "players = {who = {options}}".
func (r *Reader) SetPlayers(who, list grammar.Text) Patch[Settings] {
	name, _ := r.Word(who)
	return playersTable().compileOption(r, option.Option{Name: name, Key: who, Value: list})
}
