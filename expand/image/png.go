package image

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/png"
	"math"
	"slices"
)

// DefaultDPI is the resolution of a PNG file, unless the author asks for another.
const DefaultDPI = 300

// The limits of a PNG picture.
const (
	MaxDPI    = 2400
	maxPixels = 20_000_000
)

// Pixels returns the size of the picture at some dots per inch.
func (p *Picture) Pixels(dpi int) (width, height int) {
	count := func(points float64) int { return max(1, int(math.Ceil(points*float64(dpi)/pointsPerInch-0.001))) }
	return count(p.Width), count(p.Height)
}

// CheckSize returns an error if the picture is past the limits at some dots per inch.
func (p *Picture) CheckSize(dpi int) error {
	if dpi < 1 || dpi > MaxDPI {
		return fmt.Errorf("the resolution must be from 1 to %d dpi", MaxDPI)
	}
	width, height := p.Pixels(dpi)
	if width*height > maxPixels {
		const message = "at %d dpi this board has %d by %d pixels, and the limit is %d million"
		return fmt.Errorf(message, dpi, width, height, maxPixels/1_000_000)
	}
	return nil
}

// PNG returns the picture on white, as a file that knows its resolution.
func (r *Rasterizer) PNG(p *Picture) ([]byte, error) {
	if err := p.CheckSize(r.dpi); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &r.encoder}
	if err := encoder.Encode(&out, r.paint(p)); err != nil {
		return nil, err
	}
	const headerLength = 33
	return slices.Insert(out.Bytes(), headerLength, resolutionChunk(r.dpi)...), nil
}

// resolutionChunk is what makes TeX and word processors show the picture at its true size.
func resolutionChunk(dpi int) []byte {
	const inMetres = 1
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(dpi)/0.0254)))
	data := slices.Concat(perMetre, perMetre, []byte{inMetres})
	named := append([]byte("pHYs"), data...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), named...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(named))
}

// A pngEncoder keeps the encoder's memory from one picture to the next.
type pngEncoder struct{ buffer *png.EncoderBuffer }

func (e *pngEncoder) Get() *png.EncoderBuffer       { return e.buffer }
func (e *pngEncoder) Put(buffer *png.EncoderBuffer) { e.buffer = buffer }
