package chapter

import (
	"strings"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/lang"
	"gobantex/expand/internal/record"
	"gobantex/expand/internal/style"
	"gobantex/expand/page"
)

// This file carries out \sgfkifu.

// Kifu draws each of some games as one figure, between its header and its result.
func Kifu(site Site, games []Problem, o *style.Kifu) Pages {
	s := seriesOfGame(site, &o.Game)
	s.result.On = false // the closing line has the number of moves too
	isCrowded := o.PerPage > 4
	if isCrowded && s.options.Caption.Font == page.WideCaption.Font {
		s.options.Caption.Font = `\footnotesize`
	}
	meetings := map[meeting]int{}
	for _, g := range games {
		meetings[meetingOf(g.Through(g.Root))]++
	}
	for i, g := range games {
		if s.isFull {
			break
		}
		line := g.Through(g.Root)
		k := record.Stretch{Line: line, Last: line.End(o.To)}
		k.First = min(max(line.Start(o.From, k.Last), 1), k.Last+1)
		s.turnAlike(g.Game, k)
		d := draftOf(k)
		d.name, d.crop = s.boardName(string(digits(i+1))), s.settings(g.Game).Goban.Partial
		d.OnlyCommented = true // a letter would have no text
		d.hundreds = s.hundredsIn(g.Game, k, &o.Playing, eitherWay)
		first := len(s.Figures)
		s.drawInParts(g.Game, d)
		s.words.IsOfMatch = meetings[meetingOf(line)] > 1
		s.Figures[first].Head = s.headOf(line, o.Fields, isCrowded)
		if o.Result.On && k.Last == line.Last() {
			s.Figures[len(s.Figures)-1].Closing = s.endOf(line)
		}
	}
	return s.Pages
}

// A meeting is two players at an event. If they have several games there, it is a match.
type meeting struct{ event, first, second string }

func meetingOf(line game.Line) meeting {
	black, white := line.Info("PB"), line.Info("PW")
	return meeting{line.Info("EV"), min(black, white), max(black, white)}
}

// headOf returns a header in few lines: one for each player, one for the event, and one for all else.
// On a page that isCrowded, the players share one.
func (s *series) headOf(line game.Line, fields []style.Field, isCrowded bool) []page.Parts {
	var lines []page.Parts
	isOpen := false // the last line may take more
	for _, field := range fields {
		for _, part := range s.words.Header(line, []style.Field{field}) {
			header, _ := part.(page.Header)
			isPlayer := field == style.Players || field == style.BlackPlayer || field == style.WhitePlayer
			if field == style.Komi {
				tie(header.Groups[0][0])
			}
			comma := s.words.Words(lang.Comma)
			switch {
			case isOpen && !isPlayer && field != style.Date:
				lines[len(lines)-1] = page.Join(comma, lines[len(lines)-1], header.Groups[0][0])
			case isCrowded:
				lines = append(lines, page.Join(comma, header.Groups[0]...))
			default:
				lines = append(lines, header.Groups[0]...)
			}
			isOpen = !isPlayer
		}
	}
	return lines
}

// tie keeps a short fact on one line.
func tie(fact page.Parts) {
	for i, part := range fact {
		words, isWords := part.(page.Words)
		if isWords {
			fact[i] = page.Words(strings.ReplaceAll(string(words), string(page.Space), string(page.Tie)))
		}
	}
}

// endOf is such as "257 moves, White wins by 2.5 points".
func (s *series) endOf(line game.Line) page.Parts {
	var moves page.Parts
	if line.LastStone() > 1 {
		moves = s.words.Around(lang.MoveCount, digits(line[line.LastStone()].Number))
	}
	result := s.words.Result(line.Info("RE"))
	if result != nil {
		result = s.joined(page.Words(s.result.Title).AsParts(), result)
	}
	return page.Join(s.words.Words(lang.Comma), moves, result)
}
