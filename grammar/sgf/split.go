package sgf

import "bytes"

// SplitGames is a bufio.SplitFunc for a collection too large to hold. Each token
// is whole games, at least batch bytes of them unless the file ends.
func SplitGames(batch int) func(data []byte, atEOF bool) (int, []byte, error) {
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if atEOF && len(data) == 0 {
			return 0, nil, nil
		}
		depth, inValue := 0, false
		for i := 0; len(data) > batch && i < len(data); i++ {
			switch c := data[i]; {
			case inValue && c == '\\':
				i++
			case inValue || c == '[':
				inValue = c != ']'
			case c == ')':
				depth = max(0, depth-1)
			case c == '(':
				if depth == 0 && i >= batch && bytes.HasPrefix(data[i:], []byte("(;")) { // never in UTF-16
					return i, data[:i], nil
				}
				depth++
			}
		}
		if atEOF {
			return len(data), data, nil
		}
		return 0, nil, nil
	}
}
