package scene

// A NamedColor has six hexadecimal digits.
type NamedColor struct{ Name, HTML string }

// ProfileColors returns those that the built-in profiles use. An author may define them otherwise.
func ProfileColors() []NamedColor {
	return []NamedColor{
		{"pgfgo", "DCB35C"}, {"pgfgosmooth-grid", "C7A253"}, {"waingoban", "402A2D"}, {"waingoban-s", "493739"},
		{"waingrid", "FAE0B2"}, {"wainblack", "4B4B4D"}, {"wainwhite", "EFEFEF"}, {"wainshade", "E6E7E8"},
	}
}
