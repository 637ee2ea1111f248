package pgfgo

import (
	"strings"

	"gobantex/expand/board"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/style"
	"gobantex/expand/internal/wording"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file notes, for pictures made without TeX, the declarations that are in force at each board.

const fontSwitches = `tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge
	normalfont rmfamily sffamily ttfamily bfseries mdseries`

// observers returns what to do at each such command. The commands themselves stay TeX's.
func observers() map[string]func(*host.Call) {
	all := map[string]func(*host.Call){
		"definecolor":          func(c *host.Call) { observeColor(c, board.DefineColor) },
		"providecolor":         func(c *host.Call) { observeColor(c, board.ProvideColor) },
		"colorlet":             observeColorlet,
		"color":                observeCurrentColor,
		"newlength":            observeNewLength,
		"setlength":            observeSetLength,
		"addtolength":          observeAddToLength,
		"fontsize":             observeFontSize,
		"documentclass":        observeClass,
		"usepackage":           observePackage,
		"RequirePackage":       observePackage,
		"PassOptionsToPackage": observePassedOptions,
	}
	for name := range strings.FieldsSeq(fontSwitches) {
		all[name] = func(c *host.Call) { declare(c, board.Declaration{Kind: board.SwitchFont, Value: `\` + name}) }
	}
	return all
}

func declare(c *host.Call, d board.Declaration) {
	change(c, func(s *style.Settings) {
		d.Earlier = s.Declared
		s.Declared = &d
	})
}

// nextValue reads an argument, with the author's macros expanded.
func nextValue(c *host.Call) string {
	argument, _ := c.Argument()
	return valueOf(c, argument)
}

func valueOf(c *host.Call, text grammar.Text) string {
	return strings.TrimSpace(tex.Flatten(c.Expanded(text)))
}

func observeColor(c *host.Call, kind board.DeclarationKind) {
	c.SkipOptional()
	declare(c, board.Declaration{Kind: kind, Name: nextValue(c), Model: nextValue(c), Value: nextValue(c)})
}

func observeColorlet(c *host.Call) {
	c.SkipOptional()
	name := nextValue(c)
	c.SkipOptional()
	declare(c, board.Declaration{Kind: board.DefineColor, Name: name, Value: nextValue(c)})
}

func observeCurrentColor(c *host.Call) {
	declare(c, board.Declaration{Kind: board.DefineColor, Name: ".", Model: valueOf(c, c.Optional()), Value: nextValue(c)})
}

func observeNewLength(c *host.Call) {
	declare(c, board.Declaration{Kind: board.SetLength, Name: nextValue(c), Value: "0pt"})
}

func observeSetLength(c *host.Call) {
	declare(c, board.Declaration{Kind: board.SetLength, Name: nextValue(c), Value: nextValue(c)})
}

func observeAddToLength(c *host.Call) {
	name := nextValue(c)
	declare(c, board.Declaration{Kind: board.SetLength, Name: name, Value: name + "+(" + nextValue(c) + ")"})
}

func observeFontSize(c *host.Call) {
	declare(c, board.Declaration{Kind: board.SwitchFont, Value: `\fontsize{` + nextValue(c) + "}{0}"})
}

func observeClass(c *host.Call) {
	declare(c, board.Declaration{Kind: board.LoadClass, Value: valueOf(c, c.Optional()), Name: nextValue(c)})
}

func observePackage(c *host.Call) {
	if options := valueOf(c, c.Optional()); nextValue(c) == "xcolor" {
		declare(c, board.Declaration{Kind: board.LoadColors, Value: options})
	}
}

func observePassedOptions(c *host.Call) {
	if options := nextValue(c); nextValue(c) == "xcolor" {
		declare(c, board.Declaration{Kind: board.LoadColors, Value: options})
	}
}

// describeBoards makes the boards describe themselves.
func (p *Package) describeBoards(s *style.Settings) {
	s.Describe = func(own *style.Settings, b *board.Board) string { return wording.Describe(p.reader.Language(own), b) }
}
