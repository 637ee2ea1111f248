package pgfgo

import (
	"strings"

	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/expand/internal/output"
)

// Where a command exists.
const (
	inGoban  = macro.Draws
	anywhere = macro.Rewrites
)

// environments declares those of the dialect.
func (p *Package) environments() []host.Environment {
	return []host.Environment{
		{Name: "goban", Begin: p.recallGoban, IsPicture: true, Yields: true},
		{Name: "pgfgolayout", Begin: p.beginLayout},
		{Name: "pgfgopassage", Begin: p.beginPassage, Added: true},
		{Name: "pgfgocommentary", Begin: p.beginCommentary, Added: true},
		{Name: "pgfgoanimation", Begin: p.beginAnimation, Added: true},
		{Name: "pgfgosgf", Usage: "[options]{name}", Begin: p.writtenRecord, Verbatim: true},
	}
}

// commands declares those of the dialect.
func (p *Package) commands() []host.Command {
	const (
		point   = "[options]{point}"
		points  = "[options]{points}"
		ends    = "[options]{from}{to}"
		file    = "[options]{file}"
		answer  = "[options]{commands}{text}"
		profile = "[from = profile]{name}{options}"

		group, global = host.ToGroupEnd, host.ForGood
	)
	commands := []host.Command{
		// Outside a goban, \mark, \marks, \line and \arrow have other meanings, and get no warning.
		{Name: "stone", Effects: inGoban, Usage: point, Run: p.stones, Stray: warnOfStray},
		{Name: "stones", Effects: inGoban, Usage: points, Run: p.stones, Stray: warnOfStray},
		{Name: "prisoner", Effects: inGoban, Usage: point, Run: p.stones, Stray: warnOfStray},
		{Name: "prisoners", Effects: inGoban, Usage: points, Run: p.stones, Stray: warnOfStray},
		{Name: "moves", Effects: inGoban, Usage: points, Run: p.moves, Stray: warnOfStray},
		{Name: "mark", Effects: inGoban, Usage: point, Run: p.marks},
		{Name: "marks", Effects: inGoban, Usage: points, Run: p.marks},
		{Name: "arrow", Effects: inGoban, Usage: ends, Run: p.arrow, IsForeign: isTikZArrow},
		{Name: "line", Effects: inGoban, Usage: ends, Run: p.arrow},
		{Name: "territory", Effects: inGoban, Usage: "[options]{vertices}, or {auto}", Run: p.territory, Stray: warnOfStray},
		{Name: "sgf", Effects: inGoban, Usage: file, Run: p.sgf, Stray: warnOfStray},

		{Name: "pgfgoset", Effects: anywhere, Lasts: group, Usage: "{options}", Run: p.set},
		{Name: "pgfgosetplayer", Effects: anywhere, Lasts: group, Usage: "{player}{options}", Run: p.setPlayer},
		{Name: "pgfgosetallplayers", Effects: anywhere, Lasts: group, Usage: "{options}", Run: p.setAllPlayers},
		{Name: "pgfgocopyplayer", Effects: anywhere, Lasts: group, Usage: "{target}{source}", Run: p.copyPlayer},
		{Name: "pgfgocopyplayers", Effects: anywhere, Lasts: group, Usage: "{neutral}{black}{white}", Run: p.copyPlayers},

		{Name: "pgfgodefinegoban", Effects: anywhere, Lasts: global, Usage: profile, Run: p.defining(p.reader.DefineGoban)},
		{Name: "pgfgodefineplayer", Effects: anywhere, Lasts: global, Usage: profile, Run: p.defining(p.reader.DefinePlayer)},
		{Name: "pgfgodefineprofile", Effects: anywhere, Lasts: global, Usage: profile, Run: p.defining(p.reader.DefineProfile)},
		{Name: "pgfgodefinemark", Effects: anywhere, Lasts: global, Usage: "{name}{TikZ code}", Run: p.defineMark},
		{Name: "pgfgodefinelanguage", Effects: anywhere, Lasts: global, Usage: "{code}{word = text}", Run: p.defineLanguage},
		{Name: "pgfgolanguagealias", Effects: anywhere, Lasts: global, Usage: "{name}{code}", Run: p.aliasLanguage},
		{Name: "pgfgodefinesgf", Effects: anywhere, Lasts: global, Usage: "[options]{name}{file}", Run: p.nameRecord},

		{Name: "pgfgoview", Effects: anywhere, Usage: "[options]{name}{part}", Run: p.view},
		{Name: "pgfgostone", Effects: anywhere, IsTraceable: true, Run: p.inlineStone},
		{Name: "pgfgomovenotes", Effects: anywhere, Run: p.moveNotes},
		{Name: "sgfdiagrams", Effects: anywhere, AddsToSink: true, Topics: allTopics, Usage: file, Run: p.diagrams},
		{Name: "sgfproblem", Effects: anywhere, AddsToSink: true, Topics: allTopics, Usage: file, Run: p.problem},

		// These are gobantex's own, so an older document may have macros with their names.
		{Name: "sgfheader", Effects: anywhere, Added: true, Topics: []string{textTopic}, Usage: file, Run: p.header},
		{Name: "sgfcommentary", Effects: anywhere, Added: true, Topics: allTopics, Usage: file, Run: p.commentary},
		{Name: "sgftree", Effects: anywhere, Added: true, Topics: allTopics, Usage: file, Run: p.tree},
		{Name: "sgfkifu", Effects: anywhere, Added: true, Topics: allTopics, Usage: "[options]{files}", Run: p.kifu},
		{Name: "sgfproblems", Effects: anywhere, Added: true, AddsToSink: true, Topics: allTopics, Usage: "[options]{files}", Run: p.problems},
		{Name: "sgfanswers", Effects: anywhere, Added: true, Topics: allTopics, Run: p.answers},
		{Name: "listofdiagrams", Effects: anywhere, Added: true, Run: p.listOfDiagrams},
		{Name: "remove", Effects: inGoban, Added: true, Usage: "{points}", Run: p.remove},
		{Name: "pgfgocomment", Effects: inGoban, Added: true, Usage: "{text}", Run: p.comment, Stray: warnOfStrayText},
		{Name: "pgfgoanswer", Effects: inGoban, Added: true, Usage: answer, Run: p.answer, Stray: warnOfStrayText},
		{Name: "pgfgofailure", Effects: inGoban, Added: true, Usage: answer, Run: p.answer, Stray: warnOfStrayText},
		{Name: "pgfgomove", Effects: anywhere, IsTraceable: true, Added: true, Usage: "[options]{number}", Run: p.move},
		{Name: "pgfgoref", Effects: anywhere, Added: true, Usage: "{labels}", Run: p.reference},
		{Name: "pgfgosee", Effects: anywhere, Added: true, Run: p.see},
		{Name: "pgfgoname", Effects: anywhere, Added: true, Run: p.name},
		{Name: "pgfgoheading", Effects: anywhere, Added: true, Usage: "[large]{text}", Run: p.heading},
		{Name: "pgfgoheader", Effects: anywhere, Added: true, Usage: "{lines}", Run: p.typedHeader},
		{Name: "pgfgograph", Effects: anywhere, Added: true, Topics: []string{textTopic}, Usage: "[options]{win rates}{leads}", Run: p.typedGraph},
		added(p.quoting("pgfgoquote", "{characters}", p.quote)),

		{Name: "pgfgoprisoners", Effects: anywhere, Usage: "{b} or {w}", Text: p.prisoners},
		{Name: "pgfgoscore", Effects: anywhere, Usage: "[komi = 6.5]{player}", Text: p.score},
		{Name: "pgfgoregion", Effects: anywhere, Usage: "{player}{property}", Text: p.region},
		{Name: "pgfgotext", Effects: anywhere, Usage: "{word}", Text: p.languageText},
		p.quoting("sgfinfo", file+"{property}", p.writingOut(p.recordInfo)),
		p.quoting("sgfcomment", file+"{move}", p.writingOut(p.recordComment)),

		{Name: "pgfgocandidates", Effects: anywhere, Usage: "[options]", Text: p.candidates},
		{Name: "sgfgraph", Effects: anywhere, Topics: []string{textTopic}, Usage: file, Run: p.graph},
		{Name: "sgfanimation", Effects: anywhere, Topics: allTopics, Usage: file, Run: p.animation},
		{Name: "pgfgoimport", Effects: anywhere, Lasts: global, Usage: "[name = x]{board file}", Run: p.importBoard},
	}
	for name := range strings.FieldsSeq("pgfgowinrate pgfgolead pgfgovisits pgfgoprior pgfgoloss") {
		commands = append(commands, host.Command{Name: name, Effects: anywhere, Run: blank})
	}
	for name, old := range dialect.Commands {
		commands = append(commands, p.oldCommand(name, old))
	}
	for i := range commands {
		commands[i].Role = roleOf(commands[i].Name)
	}
	return commands
}

// roleOf tells how freely a co-author may move a command of an export, or remove it.
func roleOf(command string) output.Role {
	switch command {
	case "pgfgomove", "pgfgosee", "pgfgoname", "pgfgoprisoners", "pgfgoscore", "pgfgoregion", "pgfgocandidates":
		return output.Mention
	case "pgfgostone", "pgfgoview", "pgfgoref", "pgfgotext", "pgfgoquote", "pgfgoheading", "pgfgoheader", "pgfgograph",
		"sgfinfo", "sgfcomment", "sgfheader", "sgfgraph", "listofdiagrams":
		return output.Quotation
	}
	if _, isOld := dialect.Commands[command]; isOld {
		return output.Quotation // the commands that it stands for have their own roles
	}
	return output.Anchor
}

func added(command host.Command) host.Command {
	command.Added = true
	return command
}

// oldCommand declares a command of the 2025 release, as a macro over today's.
func (p *Package) oldCommand(name string, old dialect.Command) host.Command {
	command := host.Command{Name: name, Effects: anywhere, Yields: true}
	if old.InGoban {
		command.Effects = inGoban
	}
	command.Run = func(c *host.Call) {
		switch {
		case !p.options.Dialect.HasOldSpellings():
			c.Report(dialect.Refuse(c.At, c.At.String(), old.Advice()))
		case old.WithThree != "" && c.GroupsAhead(3) == 3:
			c.BecomeMacro(3, old.WithThree)
		default:
			c.BecomeMacro(old.Arguments, old.Body)
		}
	}
	return command
}
