package style

import (
	"gobantex/expand/internal/macro"
	"gobantex/grammar"
)

// pictureValues are the option values that name picture files, as in
// "custom = \includegraphics{a}". An exported document must copy and may rename those
// files, but compiling an option looks for no file: it only lists such values.
type pictureValues struct {
	met     []string
	renamed map[string]string
}

// ListPictures runs compile, and returns the values in it that name picture files.
// A value that is a key of renamed is compiled as the text that renamed has for it.
func (r *Reader) ListPictures(renamed map[string]string, compile func()) []string {
	outer := r.pictures
	own := &pictureValues{renamed: renamed}
	r.pictures = own
	compile()
	r.pictures = outer
	return own.met
}

// pass turns a value that TeX evaluates into source.
func (r *Reader) pass(text grammar.Text) string {
	value := r.Macros.Pass(text)
	if r.pictures == nil || r.Macros.EffectsOf(grammar.Generated(value, text.Place()))&macro.Embeds == 0 {
		return value
	}
	r.pictures.met = append(r.pictures.met, value)
	if renamed, ok := r.pictures.renamed[value]; ok {
		return renamed
	}
	return value
}
