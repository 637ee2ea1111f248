package macro

// Truth is the value of a test, as far as it can be known before TeX runs.
type Truth uint8

// The truths. The zero value is for macros that are not flags.
const (
	Undecided Truth = iota + 1
	True
	False
)

// truthOf converts a bool.
func truthOf(b bool) Truth {
	if b {
		return True
	}
	return False
}

// Not returns the opposite, if t is decided.
func (t Truth) Not() Truth {
	if t == Undecided {
		return t
	}
	return truthOf(t == False)
}

// is tells whether t has a value, if t is decided.
func (t Truth) is(value bool) Truth {
	if value {
		return t
	}
	return t.Not()
}
