package style

import (
	"cmp"

	"gobantex/expand/internal/macro"
	"gobantex/grammar"
)

// pictureValues are the option values that name picture files, as in
// "custom = \includegraphics{a}". An exported document must copy and may rename those
// files, but compiling an option looks for no file: it only lists such values.
type pictureValues struct {
	met     Named
	renamed map[string]string
}

// Named is what some options say of picture files.
type Named struct {
	// Values are TeX that includes one, and Images the files of the keys "image".
	Values, Images []string
}

// ListPictures runs compile, and returns what in it names picture files.
// A value or a name that is a key of renamed is compiled as the text that renamed has for it.
func (r *Reader) ListPictures(renamed map[string]string, compile func()) Named {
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
	if r.pictures == nil || !r.Exports || r.Macros.EffectsOf(grammar.Generated(value, text.Place()))&macro.Embeds == 0 {
		return value
	}
	r.pictures.met.Values = append(r.pictures.met.Values, value)
	if renamed, ok := r.pictures.renamed[value]; ok {
		return renamed
	}
	return value
}

// imageName notes the file of a key "image", and returns the name to write for it.
func (r *Reader) imageName(name string) string {
	if r.pictures == nil {
		return name
	}
	r.pictures.met.Images = append(r.pictures.met.Images, name)
	return cmp.Or(r.pictures.renamed[name], name)
}
