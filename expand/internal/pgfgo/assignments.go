package pgfgo

import (
	"strings"

	"gobantex/expand/internal/host"
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
	"gobantex/grammar/option"
)

// This file breaks an option list into the keys that it sets, for TeX to check.

// The topics of settings.
const (
	boardTopic = "board" // all that a goban may depend on
	textTopic  = "text"  // series of figures, and words
)

var allTopics = []string{boardTopic, textTopic}

// assignmentsOf lists the innermost keys of an option list, each under a path such as "goban/grid/sep".
func (p *Package) assignmentsOf(path string, options grammar.Text) []host.Assignment {
	const deepest = 6
	var all []host.Assignment
	for _, o := range p.reader.AsWritten(options) {
		key := path + o.Name
		if (key == "goban" || strings.Contains(o.Value.String(), "=")) && strings.Count(path, "/") < deepest {
			all = append(all, p.assignmentsOf(key+"/", o.Value)...)
		} else {
			all = append(all, assignmentOf(path, o))
		}
	}
	return all
}

func assignmentOf(path string, o option.Option) host.Assignment {
	a := host.Assignment{Key: path + o.Name, Value: macro.Fingerprint(o.Value), Topic: boardTopic}
	switch {
	case o.Bare() && path == "goban/" && strings.Trim(o.Name, "0123456789x ") == "":
		a.Key, a.Value = "goban/size", o.Name
	case o.Bare() || strings.HasSuffix(o.Name, "profile") || strings.HasSuffix(a.Key, "label/at"):
		a.Overrides = true // a word such as "triangle" undoes its rivals, and sides add up
	}
	switch outer, _, _ := strings.Cut(a.Key, "/"); outer {
	case "layout", "passage", "lang", "view", "score", "sgf diagrams", "sgf problem", "sgf problems", "sgf commentary", "sgf answers", "sgf header",
		"sgf tree", "sgf kifu", "sgf animation", "sgf graph", "sgf info", "sgf comment", "sgf annotations":
		a.Topic = textTopic
	}
	return a
}

// relyOnBoardSettings has TeX check the settings of a goban, but for those that its options replace.
func (p *Package) relyOnBoardSettings(c *host.Call, options grammar.Text) {
	var own []string
	for _, a := range p.assignmentsOf("goban/", options) {
		if !strings.HasSuffix(a.Key, "label/at") && !strings.HasSuffix(a.Key, "profile") {
			own = append(own, a.Key)
		}
	}
	c.RelyOnSettings(boardTopic, own...)
}
