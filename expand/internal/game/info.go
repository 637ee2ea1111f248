package game

import (
	"strconv"
	"strings"

	"gobantex/grammar/sgf"
)

// Header finds a property in the root, or in a node between it and the first move.
func (g *Game) Header(name string) *sgf.Property {
	for n := g.Root; n != nil; n = n.Child {
		if p := n.Get(name); p != nil || n.Move() != nil {
			return p
		}
	}
	return nil
}

// Info returns the text of a property that describes the whole game.
func (g *Game) Info(name string) string {
	p := g.Header(name)
	if p == nil {
		return ""
	}
	alone := sgf.Node{Properties: []sgf.Property{*p}}
	return strings.TrimSpace(alone.Text(name))
}

// Komi reads KM. Fox writes hundredths of a Chinese stone, which is two points: 325 is 6.5.
func (g *Game) Komi() float64 {
	komi, err := strconv.ParseFloat(strings.Replace(g.Info("KM"), ",", ".", 1), 64)
	switch {
	case err != nil || !(-1e4 < komi && komi < 1e4):
		return 0
	case komi == 325 || komi == 375:
		return komi / 50
	case komi == 550 || komi == 650 || komi == 750:
		return komi / 100
	}
	return komi
}
