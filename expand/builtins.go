package expand

import (
	"strings"
	"sync"

	"gobantex/expand/internal/dialect"
	"gobantex/expand/internal/macro"
	"gobantex/grammar/tex"
)

// A builtin is a command that the interpreter acts on.
type builtin struct {
	run     func(*interpreter, tex.Token)
	effects macro.Effects
	// yields says that a definition by the author replaces it.
	yields bool
	// prefix says that a \global before it holds for the next command.
	prefix bool
}

var builtins func() map[string]builtin

func init() { builtins = sync.OnceValue(declareBuiltins) } // the commands refer back to the table

func declareBuiltins() map[string]builtin {
	table := map[string]builtin{}
	declare := func(effects macro.Effects, run func(*interpreter, tex.Token), names string) {
		for name := range strings.FieldsSeq(names) {
			table[name] = builtin{run: run, effects: effects}
		}
	}
	const draws, rewrites, defines = macro.Draws, macro.Rewrites, macro.Defines

	declare(draws, (*interpreter).stones, "stone stones prisoner prisoners")
	declare(draws, (*interpreter).moves, "moves")
	declare(draws, (*interpreter).marks, "mark marks")
	declare(draws, (*interpreter).arrow, "arrow line")
	declare(draws, (*interpreter).territory, "territory")
	declare(draws, (*interpreter).sgf, "sgf")
	declare(rewrites, (*interpreter).set, "pgfgoset pgfgosetplayer pgfgosetallplayers pgfgocopyplayer pgfgocopyplayers")
	declare(rewrites, (*interpreter).defineProfile, "pgfgodefinegoban pgfgodefineplayer pgfgodefineprofile")
	declare(rewrites, (*interpreter).defineMark, "pgfgodefinemark")
	declare(rewrites, (*interpreter).defineLanguage, "pgfgodefinelanguage pgfgolanguagealias")
	declare(rewrites, (*interpreter).defineRecord, "pgfgodefinesgf")
	declare(rewrites, (*interpreter).view, "pgfgoview")
	declare(rewrites, (*interpreter).inlineStone, "pgfgostone")
	declare(rewrites, (*interpreter).moveNotes, "pgfgomovenotes")
	declare(rewrites, (*interpreter).printText, "pgfgoprisoners pgfgoscore pgfgoregion pgfgotext sgfinfo sgfcomment")
	declare(rewrites, (*interpreter).figures, "sgfdiagrams sgfproblem")
	declare(rewrites, (*interpreter).unsupported, strings.Join(unsupportedCommands, " "))
	declare(rewrites, (*interpreter).bareEnvironment, "goban endgoban pgfgolayout endpgfgolayout")

	declare(defines, (*interpreter).def, "def gdef edef xdef csdef csgdef csedef csxdef @namedef")
	declare(defines, (*interpreter).let, "let")
	declare(defines, (*interpreter).newCommand, `newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd
		NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand NewExpandableDocumentCommand
		newenvironment renewenvironment NewDocumentEnvironment RenewDocumentEnvironment ProvideDocumentEnvironment DeclareDocumentEnvironment
		NewEnviron RenewEnviron`)
	declare(defines, (*interpreter).newFlag, "newif newboolean provideboolean newbool providebool newtoggle providetoggle")
	declare(defines, (*interpreter).namedFlag, "setboolean setbool settoggle booltrue boolfalse toggletrue togglefalse csname")
	declare(defines, (*interpreter).pgfMath, "pgfmathsetmacro pgfmathtruncatemacro")
	declare(defines, (*interpreter).spoil, "g@addto@macro appto gappto eappto xappto preto gpreto pgfmathsetlengthmacro chardef futurelet")
	declare(defines, (*interpreter).selectLanguage, "selectlanguage setmainlanguage setdefaultlanguage foreignlanguage")
	declare(defines, (*interpreter).foreignKeys, `define@key DeclareOptionX DeclareKeys pgfkeys pgfqkeys tikzset
		setkeys kvsetkeys SetKeys ProcessOptionsX ProcessKeyOptions ProcessKeyvalOptions ProcessPgfOptions`)
	declare(0, func(x *interpreter, t tex.Token) { x.expl3 = t.Name() == "ExplSyntaxOn" }, "ExplSyntaxOn ExplSyntaxOff")
	declare(0, (*interpreter).foreach, "foreach")

	declare(0, (*interpreter).begin, "begin")
	declare(0, (*interpreter).end, "end")
	declare(0, (*interpreter).primitiveGroup, "begingroup endgroup bgroup egroup [ ] ( )")
	declare(0, func(x *interpreter, _ tex.Token) { x.endCell() }, `\ tabularnewline`)
	declare(0, (*interpreter).unless, "unless")
	declare(0, (*interpreter).nextBranch, "else or fi")
	declare(0, func(x *interpreter, t tex.Token) { x.in.SetAtLetter(t.Name() == "makeatletter") }, "makeatletter makeatother")
	declare(0, (*interpreter).verb, "verb Verb lstinline mintinline mint url path href detokenize string meaning show noexpand")
	declare(0, (*interpreter).declareVerbatim, `lstnewenvironment DefineVerbatimEnvironment CustomVerbatimEnvironment newminted
		excludecomment includecomment newtcblisting NewTCBListing DeclareTCBListing
		MakeShortVerb DefineShortVerb lstMakeShortInline DeleteShortVerb UndefineShortVerb lstDeleteShortInline`)

	declare(macro.Reads, (*interpreter).include, `input include subfile subfileinclude InputIfFileExists
		import subimport inputfrom subinputfrom includefrom subincludefrom`)
	declare(macro.Reads, (*interpreter).usePackage, `usepackage RequirePackage RequirePackageWithOptions documentclass LoadClass
		LoadClassWithOptions usetheme usecolortheme usefonttheme useinnertheme useoutertheme`)
	declare(defines, (*interpreter).includeOnly, "includeonly")
	declare(defines, (*interpreter).graphicsPath, "graphicspath")
	declare(0, (*interpreter).endInput, "endinput")
	for name := range assetCommands {
		declare(macro.Embeds, (*interpreter).asset, name)
	}

	for _, name := range []string{"global", "long", "protected", "outer", "expandafter"} {
		table[name] = builtin{prefix: true, run: func(x *interpreter, _ tex.Token) { x.global = x.global || name == "global" }}
	}
	for name, b := range table {
		// The dialect's own commands and TeX's structure hold, whatever the author defines.
		b.yields = b.effects&(draws|rewrites) == 0 && !strings.Contains(" begin end input include usepackage foreach \\ ", " "+name+" ") ||
			strings.HasSuffix(name, "goban") && !strings.HasPrefix(name, "pgfgo")
		table[name] = b
	}
	return table
}

// effectsOfBuiltin tells the macro table what a name does.
func (x *interpreter) effectsOfBuiltin(name string) macro.Effects {
	if b, ok := builtins()[name]; ok {
		return b.effects
	}
	switch old, isOld := dialect.Commands[name]; {
	case name == macro.GoCoordinate || isOld && old.InGoban:
		return macro.Draws
	case isOld || name == "pgfgosgf":
		return macro.Rewrites
	case strings.HasPrefix(name, "IfNoValue") || strings.HasPrefix(name, "IfValue"):
		return macro.Chooses
	}
	return 0
}
