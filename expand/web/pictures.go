package web

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/page"
	"gobantex/expand/pandoc"
	"gobantex/grammar"
	"gobantex/grammar/tex"
)

// This file takes the author's own pictures along.

func (w *writer) placePictures() error {
	names := map[string]string{}
	for _, n := range all(w.body) {
		kind, argument := signalOf(n)
		if kind != pandoc.Picture {
			continue
		}
		asset, options, _ := strings.Cut(argument, ":")
		name, err := w.addPicture(asset, names)
		if err != nil {
			return err
		}
		picture := pictureWith(options)
		if name == "" {
			replace(n, text(attribute(picture, "alt")))
			continue
		}
		replace(n, set(picture, "src", name))
		if w.cover == "" && slices.ContainsFunc(slices.Collect(picture.Ancestors()), isTitlePage) {
			w.cover = name
		}
	}
	return nil
}

// addPicture returns the name of an asset in the edition, or nothing after a warning. names has those so far, by their path.
func (w *writer) addPicture(asset string, names map[string]string) (string, error) {
	formats := w.manuscript.AssetNamed(asset)
	if formats == nil {
		w.warnOfPicture(w.manuscript.Find(asset), "there is no file for the picture "+grammar.Quote(asset))
		return "", nil
	}
	origin := w.fileForScreen(formats)
	if origin == "" {
		w.warnOfPicture(formats[0].Name.Place(), "a screen cannot show "+grammar.Quote(path.Base(formats[0].Path)))
		return "", nil
	}
	if names[origin] != "" {
		return names[origin], nil
	}
	data, err := w.options.ReadFile(origin)
	if err != nil {
		return "", err
	}
	stem := strings.TrimSuffix(path.Base(origin), path.Ext(origin))
	names[origin] = fmt.Sprintf("pictures/%d-%s%s", len(w.pictures)+1, safeName(stem), strings.ToLower(path.Ext(origin)))
	w.pictures = append(w.pictures, File{names[origin], data})
	return names[origin], nil
}

func (w *writer) warnOfPicture(at grammar.Span, problem string) {
	w.report(grammar.NotConverted.At(at, problem+", so it is left out").WithFix("put a PNG, JPG or SVG file of that name where TeX looks for it"))
}

// fileForScreen returns the path of the format that a screen can show, which may lie beside those that TeX takes.
func (w *writer) fileForScreen(formats []*page.Inclusion) string {
	for _, r := range formats {
		if pandoc.MediaType(r.Path) != "" {
			return r.Path
		}
	}
	stem := strings.TrimSuffix(formats[0].Path, path.Ext(formats[0].Path))
	for _, extension := range []string{".svg", ".png", ".jpg"} {
		_, err := w.options.ReadFile(stem + extension)
		if err == nil {
			return stem + extension
		}
	}
	return ""
}

// pictureWith returns an element for the options of \includegraphics.
func pictureWith(options string) *html.Node {
	picture := set(element("img", ""), "alt", "")
	var sizes []string
	for _, o := range optionsIn(options) {
		switch o.Name {
		case "alt":
			set(picture, "alt", tex.Plain(o.Value.String()))
		case "width", "height":
			sizes = append(sizes, sizeInCSS(o.Name, o.Value.String()))
		}
	}
	slices.Sort(sizes) // a width wins over a height, which would distort a picture that has to shrink
	if len(sizes) > 0 && sizes[len(sizes)-1] != "" {
		set(picture, "style", sizes[len(sizes)-1])
	}
	return picture
}

var length = grammar.Pattern(`^([\d.]*)\s*(?:(cm|mm|in|pt|em|ex)|\\(?:text|line|column|paper)width)\s*$`)

// sizeInCSS returns such as "width:50%", or nothing if only TeX knows the length.
func sizeInCSS(side, written string) string {
	found := length().FindStringSubmatch(written)
	if found == nil {
		return ""
	}
	amount, err := strconv.ParseFloat(cmp.Or(found[1], "1"), 64)
	switch {
	case err != nil || found[2] == "" && side == "height":
		return ""
	case found[2] == "":
		return fmt.Sprintf("%s:%.4g%%", side, 100*amount)
	}
	return fmt.Sprintf("%s:%.4g%s", side, amount, found[2])
}
