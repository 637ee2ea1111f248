package option

import (
	"strings"
	"testing"

	"gobantex/grammar"
)

func parse(list string) []Option {
	return new(Parser).Parse(grammar.Whole(&grammar.Source{Name: "list", Text: list}))
}

func TestParse(t *testing.T) {
	for list, want := range map[string]string{
		"":                                "",
		" , b,, ":                         "b",
		"use \n  i, scale=2":              "use i|scale:2",
		"fill = { color = red, x={a,b}}":  "fill: color = red, x={a,b}",
		`custom = \{, at = a=b, font = `:  `custom:\{|at:a=b|font:`,
		`sep = {a}{b}, last = {, }, x=\ `: `sep:{a}{b}|last:, |x:\ `,
		"= 3":                             ":3",
	} {
		var got []string
		for _, o := range parse(list) {
			got = append(got, o.Name)
			if !o.Bare() {
				got[len(got)-1] += ":" + o.Value.String()
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q gives %q, want %q", list, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`b, fill = {color = red, pattern = {name = {Lines[angle=45]}}}, =, x = \`)
	f.Fuzz(func(t *testing.T, list string) {
		list = strings.ReplaceAll(list, "%", "") // the scanner has removed comments
		for _, o := range parse(list) {
			if !strings.Contains(list, o.Key.String()) || o.Place().Source == nil {
				t.Errorf("the option %q is not part of its list", o.Name)
			}
		}
	})
}
