package tikz

import (
	"fmt"
	"strconv"
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/check"
	"gobantex/grammar"
)

// This file writes what TeX is to verify, and the choice among the versions of a board.
// The commands are defined in checks.tex. The plain form has no macros, and so no checks.

// check writes facts.
func (w *writer) check(facts []check.Fact) { w.here("", facts, "") }

// here writes facts between two commands, all of which act only where the text is typeset.
func (w *writer) here(before string, facts []check.Fact, after string) {
	var commands strings.Builder
	for _, fact := range facts {
		if fact.Kind == check.Error || fact.Kind == check.Warning {
			w.generated(message(fact))
		} else if fact.Kind == check.Undefined { // it needs no macro of ours, and so holds in the plain form too
			w.generated(absenceCheck(fact.Name))
		} else if !w.Plain {
			commands.WriteString(command(fact))
		}
	}
	text := before + commands.String() + after
	if w.Plain || text == "" {
		return
	}
	w.dropProtect()
	w.seamIfLong(text)
	w.generated(`\gbxHere{` + text + "}")
	w.seamIfLong(text)
}

// seamIfLong lets the line be cut around the check of a very long macro.
func (w *writer) seamIfLong(text string) {
	if len(text) > 200 {
		w.seam(grammar.Span{Source: w.file.Source, Start: w.reached, End: w.reached})
	}
}

// command returns the command for one fact.
func command(f check.Fact) string {
	line := strconv.Itoa(f.Line)
	switch f.Kind {
	case check.Body:
		return call("Body", f.Name, f.Value)
	case check.InnerBody:
		return call("Inner", f.Name, f.Other, f.Value)
	case check.DocumentCommand:
		return call("Document", f.Name)
	case check.Expansion:
		return call("Expands", f.Name, f.Value)
	case check.Counter:
		return call("Counter", f.Name, f.Value)
	case check.Flag:
		return call("Flag", f.Name, f.Value)
	case check.Toggle:
		return call("Toggle", f.Name, f.Value)
	case check.Defined:
		return call("Defined", f.Name)
	case check.SameMeaning:
		return call("Same", f.Name, f.Other, f.Value)
	case check.Settings:
		sum := f.Value
		for key := range strings.FieldsSeq(f.Other) {
			sum += `\gbxOwn{` + key + "}"
		}
		return `\gbxSaw{` + f.Name + "}{" + sum + "}{" + line + "}"
	case check.IsBoard:
		return call("Needs", f.Name, f.Value, line, f.Other)
	case check.NotVersion:
		return call("Not", f.Name, f.Other, f.Value)
	case check.Setting:
		return `\gbxSet{` + f.Name + "}{" + f.Other + "}{" + f.Value + "}{" + line + "}"
	case check.OverridingSetting:
		return `\gbxReset{` + f.Name + "}{" + f.Other + "}{" + f.Value + "}{" + line + "}"
	case check.Board:
		return call("Is", f.Name, f.Value, line)
	case check.Version:
		return call("Took", f.Name, f.Value)
	default:
		return ""
	}
}

func call(name string, arguments ...string) string {
	text := `\gbx` + name
	for _, argument := range arguments {
		text += "{" + quote(argument, shortSpecials) + "}"
	}
	return text
}

func message(f check.Fact) string {
	text := quote(fmt.Sprintf("%s (line %d)", f.Value, f.Line), kernelSpecials)
	if f.Kind == check.Warning {
		return `\PackageWarning{gobantex}{` + text + "}"
	}
	return `\PackageError{gobantex}{` + text + "}{}"
}

// ifDefined returns an \if that is true if a macro has a meaning other than \relax.
func ifDefined(name string) string {
	return `\ifodd\ifcsname ` + name + `\endcsname\expandafter\ifx\csname ` + name + `\endcsname\relax0\else1\fi\else0\fi\space`
}

func absenceCheck(name string) string {
	text := `\` + name + " is defined here, but gobantex took it for undefined. Define it in the document, or pass it with -usepretex or --pretex"
	return ifDefined(quote(name, kernelSpecials)) + `\PackageError{gobantex}{` + quote(text, kernelSpecials) + `}{}\fi `
}

// specials are the commands that expand to the characters which cannot stand in an argument as they are.
type specials struct{ backslash, open, close, hash, percent string }

var (
	shortSpecials  = specials{`\gbxB `, `\gbxOpen `, `\gbxClose `, `\gbxH `, `\gbxP `}
	kernelSpecials = specials{
		`\csname @backslashchar\endcsname `, `\csname @charlb\endcsname `, `\csname @charrb\endcsname `,
		`\csname c\string_hash\string_str\endcsname `, `\csname @percentchar\endcsname `,
	}
)

// quote returns TeX that expands to the characters of a text, under any catcodes that babel sets.
func quote(text string, s specials) string {
	var b strings.Builder
	for text != "" {
		run := strings.IndexAny(text, `\{}#%`)
		if run < 0 {
			run = len(text)
		}
		b.WriteString(quoteRun(text[:run], b.Len() > 0))
		if run == len(text) {
			break
		}
		b.WriteString([]string{s.backslash, s.open, s.close, s.hash, s.percent}[strings.IndexByte(`\{}#%`, text[run])])
		text = text[run+1:]
	}
	return b.String()
}

var onOneLine = strings.NewReplacer("\r", " ", "\n", " ", "^^", "^ ^")

// quoteRun quotes a text that has none of the specials. After a command, a blank would be lost.
func quoteRun(run string, afterCommand bool) string {
	run = onOneLine.Replace(run)
	mayBeActive := strings.ContainsFunc(run, func(r rune) bool {
		isAlphanumeric := 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
		return !isAlphanumeric && !strings.ContainsRune(" ,.()[]/*+@", r)
	})
	if mayBeActive || afterCommand && strings.HasPrefix(run, " ") {
		return `\detokenize{` + run + "}"
	}
	return run
}

// choose has TeX take one version of a board. It uses TeX's own \if, so that the versions
// are no arguments, and may hold whatever a board may.
func (w *writer) choose(v *board.Version, write func(*board.Board)) {
	if v.IfTrue == nil {
		w.check(v.Messages)
		if v.Board != nil {
			write(v.Board)
		}
		return
	}
	w.lines(test(v.Flag))
	w.choose(v.IfTrue, write)
	w.lines(`\else`)
	w.choose(v.IfFalse, write)
	w.lines(`\fi{}`)
}

// test returns the \if that is true if a flag is.
func test(flag check.Fact) string {
	name := quote(flag.Name, kernelSpecials)
	switch {
	case flag.Kind == check.Slide: // the first \only keeps the frame as long as the author's own overlays made it
		return `\only<` + flag.Other + `>{}\alt<beamer>{\def\gobanShown{\csname beamer@slideinframe\endcsname}}{\def\gobanShown{0}}` +
			`\ifnum\gobanShown<\numexpr` + flag.Value + `+1\relax`
	case flag.Kind == check.Defined:
		return ifDefined(name)
	case flag.Kind == check.Toggle:
		return `\ifodd\iftoggle{` + name + `}{1}{0} `
	case strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz") == "" && !strings.ContainsAny(name, " @"):
		return `\` + name
	}
	return `\expandafter\ifx\csname ` + name + `\expandafter\endcsname\csname iftrue\endcsname`
}

// beginGoban starts the environment of a board, if it has one, and writes its first checks.
func (w *writer) beginGoban(b *board.Board, checks []check.Fact) {
	switch {
	case b.Environment == board.NoEnvironment:
		w.check(checks)
	case w.Plain && b.Environment == board.HookedGoban:
		w.generated(`\UseHook{env/goban/before}\begingroup\UseHook{env/goban/begin}`)
	default:
		w.here(`\gbxBegin`, checks, "")
	}
}

// endGoban writes what TeX is to remember of a board, and ends its environment.
func (w *writer) endGoban(b *board.Board) {
	switch {
	case b.Environment == board.NoEnvironment:
		w.check(b.Traces)
	case w.Plain && b.Environment == board.HookedGoban:
		w.generated(`\UseHook{env/goban/end}\endgroup\UseHook{env/goban/after}`)
	default:
		w.here("", b.Traces, `\gbxEnd`)
	}
}
