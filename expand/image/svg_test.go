package image_test

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"gobantex/expand"
	"gobantex/expand/image"
)

func TestTheSVGHasThePaintAndThePlacesOfTheBoard(t *testing.T) {
	// A1 is at 10,50, and y runs downwards.
	for body, wanted := range map[string][]string{
		"[3x2]": {
			`width="59.776pt" height="39.851pt" viewBox="0 0 60 40"`,
			`d="M-10 10L50 10L50 -30L-10 -30Z" fill="#ffffff"/>`,
		},
		`\stone[fill = {color = red!20!blue, opacity = 0.4}]{C1}`: {
			`d="M8 0C8 -4.418 4.418 -8 0 -8C`, `fill="#3300cc" fill-opacity="0.4"/>`, `x="50" y="50"`,
			`fill="none" stroke="#000000" stroke-width="0.7"/>`,
		},
		`\line[color = red, opacity = 0.2, width = 1pt, dash = dashed]{A1}{C2}`: {
			`d="M0 0L40 -20" fill="none" stroke="#ff0000" stroke-opacity="0.2" stroke-width="1"`,
			`stroke-linecap="round"`,
			`stroke-dasharray="3 2"`, `clip-path="url(#`, `<rect x="-10" y="-50" width="60" height="60"/>`,
		},
		`\stone[fill = {pattern = {name = {Lines[angle=30, distance=2pt]}, color = red}}]{A1}`: {
			`width="16" height="16" patternTransform="rotate(-30)"><path d="M0 1L16 1M0 3L`,
			`stroke="#ff0000"`, `fill="url(#`,
		},
		`\stone[fill = {pattern = {name = dots}}]{A1}`: {`d="M1.5 1.5L24 1.5`, `stroke-dasharray="0 3"`},
		`\stone[image = {file = q, opacity = 0.4}]{A1}`: {
			`href="data:image/png;base64,iVBOR`,
			`opacity="0.4" transform="matrix(0.160000 0.000000 0.000000 0.160000 -8 -8)"`,
		},
		`[background = {fill = {image = {file = q}}}]`: {`"><path d="M-10 10L50 10L50 -50L-10 -50Z"/></clipPath>`},
		// The H is 750 units wide and 683 tall, its last serif ends at 716,
		// and its point is 1000 and 5000 units from the corner.
		`\mark[custom = H, label = {font size = 10pt, color = blue, opacity = 0.6}]{A1}`: {
			`<g transform="scale(0.01 0.01)" fill="#0000ff" fill-opacity="0.6">`, `x="625" y="5342"`, `L716 -31`,
		},
	} {
		svg := string(pictureOf(t, goban(body)).SVG())
		for _, want := range wanted {
			if !strings.Contains(svg, want) {
				t.Errorf("%s: %s is not in\n%s", body, want, svg)
			}
		}
	}
}

func TestTheSVGIsDescribedInPlainText(t *testing.T) {
	var got struct {
		Title       string `xml:"title"`
		Description string `xml:"desc"`
	}
	err := xml.Unmarshal(pictureOf(t, goban(`[alt = {Life \& death. A~{ko} < 5\%}]`)).SVG(), &got)
	if err != nil || got.Title != "Life & death" || got.Description != "Life & death. A ko < 5%" {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestPicturesInOnePageShareNoID(t *testing.T) {
	page := ""
	for _, body := range []string{`\moves{A1, B2, C3}\arrow{A1}{B1}`, `\moves{A1, B2, C2}\arrow{A1}{B1}`} {
		page += string(pictureOf(t, goban(body)).SVG())
	}
	references := regexp.MustCompile(`(?:href="|url\()#([^")]+)`).FindAllStringSubmatch(page, -1)
	for _, reference := range references {
		n := strings.Count(page, ` id="`+reference[1]+`"`)
		if n != 1 {
			t.Errorf("%s is defined %d times", reference[1], n)
		}
	}
	if len(references) < 12 {
		t.Errorf("six stones with their numbers make only %d references", len(references))
	}
}

func TestAReaderOfSVG11FindsWhatIsUsed(t *testing.T) {
	b := expand.Document("a.tex", []byte(`\begin{goban}\moves{A1, B2}\end{goban}`), expand.Options{Pictures: true}).Boards[0]
	picture, _ := image.NewRenderer().Draw(b)
	var drawing struct {
		Uses []struct {
			Target string `xml:"http://www.w3.org/1999/xlink href,attr"`
		} `xml:"use"`
	}
	if err := xml.Unmarshal(picture.SVG(), &drawing); err != nil || len(drawing.Uses) == 0 {
		t.Fatal(err, drawing)
	}
	for _, use := range drawing.Uses {
		if !strings.HasPrefix(use.Target, "#") {
			t.Errorf("a use refers to %q", use.Target)
		}
	}
}

func TestOverlaysCostAPictureNoWarning(t *testing.T) {
	for body, want := range map[string][2]int{
		`\foreach \i in {1, 2}{\only<\i->{\stone{A\i}}}\pause\uncover<3>{\stone{B1}}`: {3, 0},
		`\alt<1>{\stone{A1}}{\stone{B1}}`:                                             {1, 0},
		`\alt<1>{\stone{A1}}`:                                                         {0, 0}, // it takes \end, so only later slides can be read
		`\foreach \i in {1, 2, 3}{\invisible<\i>{\stone{A\i}}}`:                       {3, 1},
	} {
		b := expand.Document("a.tex", []byte(`\begin{goban}`+body+`\end{goban}`), expand.Options{Pictures: true}).Boards[0]
		_, warnings := image.NewRenderer().Draw(b)
		if got := [2]int{len(b.TopStones()), len(warnings)}; got != want {
			t.Errorf("%s has %v stones and warnings: %v", body, got, warnings)
		}
	}
}
