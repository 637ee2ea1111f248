package host

import (
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file carries out the commands of a dialect.

// applies reports whether a command's name means that command here. defined is the author's macro of that name.
func (f *frame) applies(c *Command, defined *macro.Macro) bool {
	if c.Effects&macro.Draws != 0 && !f.inPicture() {
		return false
	}
	return defined == nil || !c.Yields && !c.Added
}

// runCommand carries out a command of the dialect, the last token read.
func (h *Host) runCommand(command *Command, token tex.Token) {
	c := h.newCall(command.Usage)
	if command.IsForeign != nil && command.IsForeign(c) {
		return
	}
	if command.Lasts == ToGroupEnd {
		h.enterMath()
	}
	if command.Effects&macro.Draws == 0 && command.Lasts != ToGroupEnd && !command.IsTraceable {
		h.spoilTrace() // it may ask about other boards, or tell them something
	}
	h.noteRole(command.Role)
	addsToSink := command.AddsToSink || command.Effects&macro.Draws != 0
	h.replace(token, func() grammar.Text {
		if addsToSink {
			h.cutCode()
		}
		h.checkLifetime(command.Lasts)
		if command.Text != nil {
			command.print(c)
			return nil
		}
		for _, topic := range command.Topics {
			c.RelyOnSettings(topic)
		}
		if !h.inPicture() {
			h.stateAssumptions()
		}
		if h.log.stopped {
			return nil
		}
		command.Run(c)
		if command.Lasts == ForGood {
			h.noteLastingChange()
		}
		return c.replacement
	})
	if addsToSink && h.inSink() {
		h.stateAssumptions()
	}
	if command.Lasts == ToGroupEnd {
		h.noteSetting(token.Span)
	}
}

// print carries out a command that only prints a text, in running text.
func (command *Command) print(c *Call) {
	if command.Run != nil {
		command.Run(c)
	} else {
		c.Print(command.Text(c))
	}
}

// checkLifetime refuses an effect that would outlast an undecided condition.
func (h *Host) checkLifetime(lasts Lifetime) {
	if lasts == ForGood && h.refuseOnTrial() {
		h.log.stopped = true
	}
	if lasts == ToGroupEnd && h.outlastsCondition() || lasts == ForGood && h.under != nil {
		h.Report(h.under.Refusal(h.command.Span, "the effect of "+h.command.String()+" would outlast",
			`put it in a group with the boards that it is for, or use a flag made by \newif`))
	}
}

// strayCommand lets a picture's command look at a use of its name outside any picture.
func (h *Host) strayCommand(command *Command) {
	if command.Stray == nil || h.silent {
		return
	}
	h.lookAhead(command.Stray, command.Usage)
}

// lookAhead lets a function read the arguments of the current command, which stay on the tape.
func (h *Host) lookAhead(read func(*Call), usage string) {
	ahead := *h.in
	lookahead := h.frame
	lookahead.in = &ahead
	h.within(lookahead, func() { read(h.newCall(usage)) })
}

// runPhrase carries out the dialect's phrase, if a run of characters holds it.
func (h *Host) runPhrase(characters tex.Token) {
	i := h.macros.IndexPhrase(characters.String())
	if i < 0 {
		return
	}
	h.in.Unread(len(characters.String()) - i)
	h.keepTape()
	h.macros.TakeReadings()
	c := h.newCall("")
	c.At = h.in.Advance(len(h.dialect.Phrase.Name))
	h.dialect.Phrase.Run(c)
	h.dropTape()
	h.in.Push(c.replacement)
}

// expandInArgument gives the macro table the text of a command that s has just read, if it has one.
func (h *Host) expandInArgument(token tex.Token, s *tex.Scanner) (grammar.Text, bool) {
	command := h.dialect.commands[token.Name()]
	if command == nil || command.Text == nil {
		return nil, false
	}
	inner := h.frame
	inner.in, inner.command = s, token
	var text string
	h.within(inner, func() { text = command.Text(h.newCall(command.Usage)) })
	h.dependOnText(text)
	return grammar.Generated(text, token.Span), true
}
