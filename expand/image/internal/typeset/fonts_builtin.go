//go:build !fetchfonts

package typeset

import (
	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/latin-modern/lmmono10italic"
	"codeberg.org/go-fonts/latin-modern/lmmono10regular"
	"codeberg.org/go-fonts/latin-modern/lmroman10bold"
	"codeberg.org/go-fonts/latin-modern/lmroman10bolditalic"
	"codeberg.org/go-fonts/latin-modern/lmroman10italic"
	"codeberg.org/go-fonts/latin-modern/lmroman10regular"
	"codeberg.org/go-fonts/latin-modern/lmroman12regular"
	"codeberg.org/go-fonts/latin-modern/lmroman5regular"
	"codeberg.org/go-fonts/latin-modern/lmroman7regular"
	"codeberg.org/go-fonts/latin-modern/lmroman8regular"
	"codeberg.org/go-fonts/latin-modern/lmroman9regular"
	"codeberg.org/go-fonts/latin-modern/lmromancaps10regular"
	"codeberg.org/go-fonts/latin-modern/lmsans10bold"
	"codeberg.org/go-fonts/latin-modern/lmsans10boldoblique"
	"codeberg.org/go-fonts/latin-modern/lmsans10oblique"
	"codeberg.org/go-fonts/latin-modern/lmsans10regular"
)

// readFont returns the file of a face. The program holds them all.
func readFont(name string) []byte {
	return map[string][]byte{
		"lmmath":               lmmath.TTF,
		"lmmono10italic":       lmmono10italic.TTF,
		"lmmono10regular":      lmmono10regular.TTF,
		"lmroman10bold":        lmroman10bold.TTF,
		"lmroman10bolditalic":  lmroman10bolditalic.TTF,
		"lmroman10italic":      lmroman10italic.TTF,
		"lmroman10regular":     lmroman10regular.TTF,
		"lmroman12regular":     lmroman12regular.TTF,
		"lmroman5regular":      lmroman5regular.TTF,
		"lmroman7regular":      lmroman7regular.TTF,
		"lmroman8regular":      lmroman8regular.TTF,
		"lmroman9regular":      lmroman9regular.TTF,
		"lmromancaps10regular": lmromancaps10regular.TTF,
		"lmsans10bold":         lmsans10bold.TTF,
		"lmsans10boldoblique":  lmsans10boldoblique.TTF,
		"lmsans10oblique":      lmsans10oblique.TTF,
		"lmsans10regular":      lmsans10regular.TTF,
	}[name]
}
