package analysis

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"gobantex/grammar"
)

// mostUnpacked bounds one value of KT. A real one has under a tenth of it.
const mostUnpacked = 2 << 20

// bytesAsNode is how many unpacked bytes count as the work of passing one node.
// It lets a document unpack 1 GB, which is some hundreds of analysed games.
const bytesAsNode = 20

type kaTrainMove struct {
	Order, Visits, WinRate, ScoreLead, Prior *float64
	PV                                       []string
}

func (m kaTrainMove) estimate() Estimate {
	return Estimate{WinRate: within(valueOf(m.WinRate), 0, 1), Lead: within(valueOf(m.ScoreLead), -mostLead, mostLead), Visits: within(valueOf(m.Visits), 0, mostVisits)}
}

func valueOf(number *float64) float64 {
	if number == nil {
		return missing
	}
	return *number
}

// noNumber finds what Python writes for a float that JSON cannot hold.
var noNumber = grammar.Pattern(`NaN|-?Infinity`)

// readKaTrain reads the ownership, the policy and the moves of a KT.
func (r *Reader) readKaTrain(values []string, p *Position) error {
	if len(values) < 3 {
		return errors.New("it has fewer than three values")
	}
	halves, ownershipErr := r.unpack(values[0])
	text, err := r.unpack(values[2])
	err = errors.Join(ownershipErr, err)
	if err != nil {
		return err
	}
	if bytes.Contains(text, []byte("NaN")) || bytes.Contains(text, []byte("Infinity")) {
		text = noNumber().ReplaceAll(text, []byte("null"))
	}
	var content struct {
		Root  kaTrainMove
		Moves map[string]kaTrainMove
	}
	if err := json.Unmarshal(text, &content); err != nil {
		return errors.New("its third value is not KaTrain's JSON")
	}
	p.Estimate = content.Root.estimate()
	for _, name := range slices.Sorted(maps.Keys(content.Moves)) {
		m := content.Moves[name]
		if at, isPoint := r.game.EnginePoint(name); isPoint {
			c := Candidate{Estimate: m.estimate(), At: at, Prior: within(valueOf(m.Prior), 0, 1), Line: r.lineOf(m.PV), order: math.Inf(1)}
			if m.Order != nil {
				c.order = *m.Order
			}
			p.Candidates = append(p.Candidates, c)
		}
	}
	shares := make([]float64, min(len(halves)/2, r.game.Size.Columns*r.game.Size.Rows))
	for i := range shares {
		shares[i] = fromHalf(binary.LittleEndian.Uint16(halves[2*i:]))
	}
	p.Ownership = r.ownershipOf(shares)
	return nil
}

func (r *Reader) unpack(value string) ([]byte, error) {
	if strings.TrimSpace(value) == "" {
		return nil, nil
	}
	stream, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(value)))
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(stream, mostUnpacked+1))
	}
	r.game.Spend(len(data) / bytesAsNode)
	switch {
	case err != nil:
		return nil, errors.New("it is not gzip in base64")
	case len(data) > mostUnpacked:
		return nil, errors.New("it unpacks to more than 2 MB")
	}
	return data, nil
}

// fromHalf reads an IEEE float of 16 bits.
func fromHalf(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&0x1f), float64(bits&0x3ff)
	switch exponent {
	case 0:
		return sign * math.Ldexp(fraction, -24)
	case 0x1f:
		return missing
	}
	return sign * math.Ldexp(1024+fraction, exponent-25)
}
