//go:build fetchfonts

package typeset

// Fetch returns the file of a face, or nil if that cannot be had now. The program holds none.
var Fetch func(name string) []byte

func readFont(name string) []byte { return Fetch(name) }
