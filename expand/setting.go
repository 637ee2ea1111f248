package expand

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/diagram"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// beginSetting starts a command that changes how later boards look. One that is
// global, or whose group goes on after an undecided condition, may not stand under it.
func (x *interpreter) beginSetting(token tex.Token, global bool) {
	x.replace(token)
	if x.outlasts() || global && x.under != nil {
		x.report(diagram.Undecided(token.Span, x.under, "the effect of "+token.String()+" would outlast",
			`put it in a group with the boards that it is for, or use a flag made by \newif`))
	}
}

func (x *interpreter) set(token tex.Token) {
	x.beginSetting(token, false)
	defer x.drop()
	var first, second, third grammar.Text
	var patch style.Patch[style.Settings]
	switch name := token.Name(); {
	case name == "pgfgoset" && x.required("{options}", &first):
		patch = x.reader.Settings.Compile(x.reader, first)
	case name == "pgfgosetplayer" && x.required("{player}{options}", &first, &second):
		patch = x.reader.SetPlayers(first, second)
	case name == "pgfgosetallplayers" && x.required("{options}", &first):
		patch = x.reader.SetPlayers(grammar.Generated("all", token.Span), first)
	case name == "pgfgocopyplayer" && x.required("{target}{source}", &first, &second):
		target, _ := x.reader.ReadPlayer(first, grammar.BadValue)
		patch = x.copyPlayer(target, second)
	case name == "pgfgocopyplayers" && x.required("{neutral}{black}{white}", &first, &second, &third):
		patch = x.copyPlayer(board.Neutral, first).Then(x.copyPlayer(board.Black, second)).Then(x.copyPlayer(board.White, third))
	}
	x.change(patch)
	if len(x.groups) > 0 && x.sink.board == nil && x.top().settings != nil {
		x.top().unusedSetting, x.lastSetting = token.Span, token.Span
	}
}

func (x *interpreter) copyPlayer(target board.Player, from grammar.Text) style.Patch[style.Settings] {
	source, _ := x.reader.ReadPlayer(from, grammar.BadValue)
	return func(s *style.Settings) {
		s.Players[target] = s.Players[source]
		s.Players[target].Side = target
	}
}

func (x *interpreter) defineProfile(token tex.Token) {
	x.beginSetting(token, true)
	defer x.drop()
	d := style.Definition{Options: x.optional()}
	switch {
	case !x.required("[from = profile]{name}{options}", &d.Name, &d.Body):
	case token.Name() == "pgfgodefinegoban":
		x.reader.DefineGoban(d)
	case token.Name() == "pgfgodefineplayer":
		x.reader.DefinePlayer(d)
	default:
		x.reader.DefineProfile(d)
	}
}

func (x *interpreter) defineMark(token tex.Token) {
	x.beginSetting(token, true)
	defer x.drop()
	var name, code grammar.Text
	if options := x.optional(); options != nil {
		x.report(grammar.Unsupported.At(options.Place(), "gobantex does not offer marks made of an image (they need picture files)").
			WithFix(`write \pgfgodefinemark{name}{\node{\includegraphics[width=6pt]{file}};}`))
		x.required("", &name)
	} else {
		x.required("{name}{TikZ code}", &name, &code)
	}
	if shape, ok := x.reader.Word(name); ok {
		x.reader.DefineShape(shape, x.pass(code))
	}
}

func (x *interpreter) defineLanguage(token tex.Token) {
	x.beginSetting(token, true)
	defer x.drop()
	var first, second grammar.Text
	if token.Name() == "pgfgodefinelanguage" {
		if x.required("{code}{word = text}", &first, &second) {
			code, _ := x.reader.Word(first)
			known, exists := x.reader.Lexicon.Find(code)
			if !exists {
				known = lang.Code(code)
			}
			x.reader.Lexicon.Define(known, x.reader.Words.Compile(x.reader, second).On(lang.Words{}))
		}
	} else if x.required("{name}{code}", &first, &second) {
		name, _ := x.reader.Word(first)
		code, _ := x.reader.Word(second)
		x.reader.Lexicon.Alias(name, lang.Code(code))
	}
}

// selectLanguage follows babel and polyglossia, for lang = auto.
func (x *interpreter) selectLanguage(token tex.Token) {
	x.in.Optional()
	language, ok := x.groupArgument(x.in)
	if !ok || language == "" {
		return
	}
	if token.Name() != "foreignlanguage" {
		x.change(func(s *style.Settings) { s.Babel = language })
	} else if openers, _ := x.argumentsAhead(*x.in, 1); len(openers) > 0 {
		x.arguments[openers[0]] = argument{call: &call{language: language}}
	}
}

var unsupportedCommands = strings.Fields(`sgfanimation pgfgoimport sgfgraph
	pgfgocandidates pgfgowinrate pgfgolead pgfgovisits pgfgoprior pgfgoloss`)

func (x *interpreter) unsupported(token tex.Token) {
	d := grammar.Unsupported.At(token.Span, "gobantex does not offer "+token.String())
	switch token.Name() {
	case "sgfanimation":
		d.Fix = `write \sgfdiagrams, with layout = {per frame} in beamer`
	case "pgfgoimport":
		d.Fix = `\input the file that holds the named board`
	default:
		d.Message += " (AI analysis)"
	}
	x.report(d)
}
