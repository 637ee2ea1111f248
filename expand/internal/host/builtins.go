package host

import (
	"strings"
	"sync"

	"gobantex/expand/internal/macro"
	"gobantex/grammar/tex"
)

// A builtin is a command of TeX, LaTeX or a common package that the host follows.
// It stays in the output, since TeX must carry it out too.
type builtin struct {
	run     func(*Host, tex.Token)
	effects macro.Effects
	// fixed says that it keeps its meaning whatever the author defines.
	fixed bool
	// prefix says that a \global before it holds for the next command.
	prefix bool
}

// builtins is set in init, since the commands refer back to the table.
var builtins func() builtinTable

func init() { builtins = sync.OnceValue(declareBuiltins) }

type builtinTable map[string]builtin

func (t builtinTable) declare(effects macro.Effects, run func(*Host, tex.Token), names string) {
	for name := range strings.FieldsSeq(names) {
		t[name] = builtin{run: run, effects: effects}
	}
}

func declareBuiltins() builtinTable {
	t := builtinTable{}
	t.declareDefinitions()
	t.declareStoredCode()
	t.declareCounters()
	t.declareStructure()
	t.declareFiles()
	for name := range strings.FieldsSeq("global long protected outer expandafter") {
		t[name] = builtin{run: (*Host).prefix, prefix: true}
	}
	for name := range strings.FieldsSeq(`begin end input include usepackage foreach \`) {
		b := t[name]
		b.fixed = true
		t[name] = b
	}
	return t
}

func (t builtinTable) declareDefinitions() {
	const defines = macro.Defines
	t.declare(defines, (*Host).def, "def gdef edef xdef protected@edef protected@xdef csdef csgdef csedef csxdef @namedef")
	t.declare(defines, (*Host).let, "let NewCommandCopy RenewCommandCopy LetLtxMacro")
	t.declare(defines, (*Host).newCommand, `newcommand renewcommand providecommand
		DeclareRobustCommand newrobustcmd renewrobustcmd NewExpandableDocumentCommand
		NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand
		newenvironment renewenvironment NewEnviron RenewEnviron
		NewDocumentEnvironment RenewDocumentEnvironment ProvideDocumentEnvironment DeclareDocumentEnvironment`)
	t.declare(defines, (*Host).newFlag, "newif newboolean provideboolean newbool providebool newtoggle providetoggle")
	t.declare(defines, (*Host).namedFlag, "setboolean setbool settoggle booltrue boolfalse toggletrue togglefalse")
	t.declare(defines, (*Host).csname, "csname csuse @nameuse UseName")
	t.declare(defines, (*Host).pgfMath, "pgfmathsetmacro pgfmathtruncatemacro")
	t.declare(defines, (*Host).spoil, "pgfmathsetlengthmacro chardef futurelet")
	t.declare(defines, (*Host).makeRobust, "MakeRobust robustify")
	t.declare(defines, (*Host).declareCharacter, "DeclareUnicodeCharacter")
	t.declare(defines, (*Host).documentMetadata, "DocumentMetadata")
	t.declare(defines, (*Host).selectLanguage, "selectlanguage setmainlanguage setdefaultlanguage foreignlanguage")
	t.declare(defines, (*Host).foreignKeys, `define@key DeclareOptionX DeclareKeys pgfkeys pgfqkeys tikzset
		setkeys kvsetkeys SetKeys ProcessOptionsX ProcessKeyOptions ProcessKeyvalOptions ProcessPgfOptions`)
}

func (t builtinTable) declareStoredCode() {
	t.declare(macro.Defines, (*Host).appendTo, appendingCommands)
	for name := range documentHooks {
		t.declare(macro.Defines, (*Host).documentHook, name)
	}
	for name := range environmentMoments {
		t.declare(macro.Defines, (*Host).environmentHook, name)
	}
	t.declare(macro.Defines, (*Host).addToHook, "AddToHook")
	t.declare(macro.Defines, (*Host).explicitHook, "UseHook")
	t.declare(0, (*Host).titleText, "title subtitle author date titlehead titlegraphic")
	t.declare(0, (*Host).makeTitle, "maketitle titlepage")
}

func (t builtinTable) declareCounters() {
	const defines = macro.Defines
	t.declare(defines, (*Host).newCounter, "newcounter")
	t.declare(defines, (*Host).counterWithin, "counterwithin counterwithout numberwithin @addtoreset")
	t.declare(defines, (*Host).changeCounter, "setcounter addtocounter")
	t.declare(defines, (*Host).stepCounter, "stepcounter refstepcounter")
	t.declare(defines, (*Host).section, strings.Join(sections, " "))
	t.declare(defines, (*Host).switchMatter, "frontmatter mainmatter backmatter")
	t.declare(defines, (*Host).appendix, "appendix")
}

func (t builtinTable) declareStructure() {
	t.declare(0, (*Host).forList, "forcsvlist docsvlist")
	t.declare(0, (*Host).tabStop, "= > < kill")
	t.declare(0, (*Host).foreach, "foreach")
	t.declare(0, (*Host).begin, "begin")
	t.declare(0, (*Host).end, "end")
	t.declare(0, (*Host).primitiveGroup, "begingroup endgroup bgroup egroup [ ] ( )")
	t.declare(0, (*Host).endRow, `\ tabularnewline`)
	t.declare(0, (*Host).unless, "unless")
	t.declare(0, (*Host).nextBranch, "else or fi repeat")
	t.declare(0, (*Host).saveBox, "sbox savebox")
	t.declare(0, (*Host).declareBox, "newtcolorbox renewtcolorbox NewTColorBox DeclareTColorBox")
	t.declare(macro.Defines, (*Host).repeated, repeatingCommands)
	t.declare(0, (*Host).switchAtLetter, "makeatletter makeatother")
	t.declare(0, (*Host).switchExpl3, "ExplSyntaxOn ExplSyntaxOff")
	t.declare(0, (*Host).skipCommand, "string meaning show noexpand patchcmd letcs undef")
	t.declare(0, (*Host).skipGroup, "detokenize")
	t.declare(0, (*Host).skipAddress, "url path href")
	t.declare(0, (*Host).skipInlineVerbatim, "verb Verb lstinline mintinline mint")
	t.declare(0, (*Host).declareVerbatim, `lstnewenvironment DefineVerbatimEnvironment CustomVerbatimEnvironment
		newminted excludecomment includecomment specialcomment excludeversion includeversion markversion newtcblisting NewTCBListing DeclareTCBListing
		MakeShortVerb DefineShortVerb lstMakeShortInline DeleteShortVerb UndefineShortVerb lstDeleteShortInline`)
}

func (t builtinTable) declareFiles() {
	t.declare(macro.Reads, (*Host).include, `input include subfile subfileinclude InputIfFileExists includestandalone
		import subimport inputfrom subinputfrom includefrom subincludefrom`)
	t.declare(macro.Reads, (*Host).usePackage, `usepackage RequirePackage RequirePackageWithOptions
		documentclass LoadClass LoadClassWithOptions usetheme usecolortheme usefonttheme useinnertheme useoutertheme`)
	t.declare(macro.Defines, (*Host).includeOnly, "includeonly")
	t.declare(macro.Defines, (*Host).graphicsPath, "graphicspath")
	t.declare(0, (*Host).noteWriting, "openout newwrite Opensolutionfile iow_open")
	t.declare(0, (*Host).endInput, "endinput")
	for name := range assetCommands {
		t.declare(macro.Embeds, (*Host).asset, name)
	}
}

// watchTeX makes the scanner stop at each command of TeX's that the host looks at.
func (h *Host) watchTeX() {
	for name := range builtins() {
		h.watch.Add(name)
	}
	for name := range overlayCommands {
		h.watch.Add(name)
	}
	for _, name := range ungroupedCommands {
		h.watch.Add(name)
	}
	for _, name := range decidingCommands {
		h.watch.Add(name)
	}
}
