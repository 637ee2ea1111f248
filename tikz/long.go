package tikz

import (
	"bytes"
	"slices"

	"gobantex/grammar"
)

// TeX dies on a line of 200,000 bytes, less what enclosing files have buffered.
const (
	maxLine   = 100_000
	pieceSize = 20_000
)

// A seam is a place in the output before or after a drawing.
type seam struct {
	offset int
	at     grammar.Span
}

// seam notes one. Now and then it shortens the line so far, since the drawings of one command may be a whole book.
func (w *writer) seam(at grammar.Span) {
	const batch = 1 << 20
	if w.cutter != nil { // its drawings are in another file
		return
	}
	w.seams = append(w.seams, seam{len(w.out), at})
	if len(w.out)-w.seams[0].offset < batch {
		return
	}
	out := w.shortenLines()
	lastLine := bytes.LastIndexByte(out, '\n') + 1
	if !bytes.Contains(out[lastLine:], []byte(Placeholder)) { // which must be in the next piece
		w.pieces, out = append(w.pieces, string(out[:lastLine])), out[lastLine:]
	}
	w.out, w.seams = append(w.out[:0], out...), append(w.seams[:0], seam{len(out), at})
}

// shortenLines returns the output with no drawing on a line that is too long.
func (w *writer) shortenLines() []byte {
	var out []byte
	done := 0
	for seams := w.seams; len(seams) > 0; {
		start := bytes.LastIndexAny(w.out[done:seams[0].offset], "\r\n") + done + 1
		end := len(w.out)
		for _, c := range []byte("\n\r") {
			if i := bytes.IndexByte(w.out[seams[0].offset:end], c); i >= 0 {
				end = seams[0].offset + i
			}
		}
		n, _ := slices.BinarySearchFunc(seams, end+1, func(s seam, offset int) int { return s.offset - offset })
		line := seams[:n]
		seams = seams[n:]
		if end-start <= maxLine || n < 2 {
			continue
		}
		out = append(out, w.out[done:line[0].offset]...)
		done = line[n-1].offset
		if w.SideFile != nil && !w.Plain {
			out = w.appendSideFiles(out, line)
			continue
		}
		out = w.appendBroken(out, w.out[line[0].offset:done])
		if !w.Plain && w.lastBroken != line[0].at {
			w.lastBroken = line[0].at
			w.diagnostics = append(w.diagnostics, grammar.LinesMoved.At(line[0].at, "the drawings on this line are too long for TeX, so the line is broken and later lines move").
				WithFix(`use "gobantex run" or "gobantex export", which keep the lines`))
		}
	}
	if out == nil {
		return w.out
	}
	return append(out, w.out[done:]...)
}

// appendSideFiles moves the longest runs between seams that have balanced braces.
func (w *writer) appendSideFiles(out []byte, seams []seam) []byte {
	// depths[i] is the brace depth at seam i, and lows[i] the lowest since the seam before.
	depths, lows := make([]int, len(seams)), make([]int, len(seams))
	for i := 1; i < len(seams); i++ {
		depths[i], lows[i] = depths[i-1], depths[i-1]
		for k := seams[i-1].offset; k < seams[i].offset; k++ {
			switch w.out[k] {
			case '\\':
				k++
			case '{':
				depths[i]++
			case '}':
				depths[i]--
				lows[i] = min(lows[i], depths[i])
			}
		}
	}
	for i := 0; i < len(seams)-1; {
		last := i
		for j := i + 1; j < len(seams) && lows[j] >= depths[i]; j++ {
			if depths[j] == depths[i] {
				last = j
			}
		}
		piece := w.out[seams[i].offset:seams[max(last, i+1)].offset]
		i = max(last, i+1)
		if last == i && len(piece) > 200 {
			piece = []byte(`\input{` + w.SideFile(append(w.appendBroken(nil, piece), "%"+w.lineEnd()...)) + `}`)
		}
		out = append(out, piece...)
	}
	return out
}

// appendBroken cuts one line after braces and commas, where a comment changes nothing.
func (w *writer) appendBroken(out, line []byte) []byte {
	out = slices.Grow(out, len(line)+len(line)/1000)
	for i := pieceSize; i < len(line)-1; i++ {
		if (line[i] == '}' || line[i] == ',') && line[i+1] != ' ' && line[i+1] != '\t' {
			out = append(append(out, line[:i+1]...), "%"+w.lineEnd()...)
			line, i = line[i+1:], pieceSize
		}
	}
	return append(out, line...)
}
