//go:build fetchfonts

package image

import "gobantex/expand/image/internal/typeset"

// FetchFonts says how to get the file of a face, which has the name of its package in codeberg.org/go-fonts/latin-modern.
// It exists under the build tag fetchfonts, which leaves those files out of the program, and must be called before any drawing.
func FetchFonts(fetch func(name string) []byte) { typeset.Fetch = fetch }
