package tex

import "testing"

func TestUnwrapLeavesTheAuthorsText(t *testing.T) {
	for wrapped, want := range map[string]string{
		`a \gbx{k3v}{\x{b}} c \gbxThen{000}{}`:          `a \x{b} c `,
		"\\gbx{a}{\\x % }\n}":                           "\\x % }\n",
		`\gbxRecord{a}\begin{pgfgosgf}{g}(;C[{ 50%])`:   `\begin{pgfgosgf}{g}(;C[{ 50%])`,
		`\gbxInPlace{\x{#1}}{drawn}{\x{#1}}`:            `\x{#1}`,
		`\gbx{a}{\gbx{b}{\x}}`:                          `\x`,
		`\gbx{a}{\x}word`:                               `\x word`,
		`\documentclass{a}\input{gobantex-drawings}% c`: `\documentclass{a}% c`,
		`\verb|%| \gbx{a}{\x}`:                          `\verb|%| \x`,
		// These are no wrapping, or not a whole one.
		`\gbxPut{a}{b} \gbx{a} \gbx{a}{\x`: `\gbxPut{a}{b} \gbx{a} \gbx{a}{\x`,
		"{% \\gbx{a}{\\x\n% \\y}\n}":       "{% \\gbx{a}{\\x\n% \\y}\n}",
	} {
		if got := Unwrap(wrapped); got != want || IsWrapped(wrapped) != (want != wrapped) {
			t.Errorf("%q becomes %q", wrapped, got)
		}
	}
}
