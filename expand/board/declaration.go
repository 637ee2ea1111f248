package board

// A Declaration is a command of LaTeX's that gives a meaning to the colours, lengths or
// fonts of later boards. Only a picture made without TeX needs them.
type Declaration struct {
	Kind DeclarationKind
	// Name, Model and Value are TeX source.
	Name, Model, Value string
	// Earlier is the declaration before this one that is still in force, or nil.
	Earlier *Declaration
}

// A DeclarationKind says which fields of a Declaration count.
type DeclarationKind uint8

// The kinds.
const (
	DefineColor  DeclarationKind = iota // Name is Value in a Model, or with no Model the expression Value
	ProvideColor                        // the same, unless Name has a meaning
	SetLength                           // the command Name is the length Value
	SwitchFont                          // Value is a switch such as \small
	LoadClass                           // the class Name has the options Value
	LoadColors                          // xcolor has the options Value
)
