package sgf

import (
	"slices"
	"strconv"
	"strings"
)

// ugf reads PandaNet's format: sections in brackets, of which [Header] has lines of Key=value and [Data] the moves.
type ugf struct {
	section    string
	fromBottom bool
	hasData    bool
	review     review
}

func (u *ugf) read(b *builder, line string) {
	if isUGFSection(line) {
		u.section = strings.ToLower(line)
		u.hasData = u.hasData || u.section == "[data]"
		return
	}
	switch u.section {
	case "[header]":
		key, value, _ := strings.Cut(line, "=")
		u.readHeader(b, strings.ToLower(strings.TrimSpace(key)), value)
	case "[data]":
		if line != "" {
			u.readMove(b, fieldsOf(line, 3))
		}
	case "[reviewnode]":
		u.review.nodeLines = append(u.review.nodeLines, b.line)
	case "[reviewcomment]":
		u.review.readComment(b.line)
	}
}

func isUGFSection(line string) bool {
	return len(line) > 2 && line[0] == '[' && strings.IndexAny(line, "] ") == len(line)-1
}

// fieldsOf splits a text at commas, into at least so many fields.
func fieldsOf(text string, least int) []string {
	const most = 20
	fields := strings.SplitN(text, ",", most)
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return append(fields, make([]string, max(0, least-len(fields)))...)
}

func (u *ugf) readHeader(b *builder, key, value string) {
	fields := fieldsOf(value, 2)
	switch key {
	case "size":
		b.setSize(fields[0])
	case "hdcp": // the stones themselves are in [Data]
		if number(fields[0]) >= 2 {
			b.set("HA", fields[0])
		}
		b.set("KM", decimal(fields[1], 1))
	case "playerb", "playerw":
		b.setPlayer(strings.ToUpper(key[len("player"):]), fields[0], fields[1])
	case "date":
		b.setDate(fields[0])
	case "title":
		b.set("EV", strings.Join(slices.DeleteFunc(fields, func(field string) bool { return field == "" }), ", "))
	case "place":
		b.set("PC", value)
	case "rule":
		b.set("RU", strings.Replace(fields[0], "JPN", "Japanese", 1))
	case "copyright":
		b.set("CP", value)
	case "winner":
		b.set("RE", ugfResult(fields[0], fields[1]))
	case "coordinatetype":
		u.fromBottom = strings.EqualFold(fields[0], "IGS")
	}
}

func ugfResult(winner, margin string) string {
	switch {
	case winner == "D":
		return "0"
	case winner == "N":
		return "Void"
	case winner != "B" && winner != "W":
		return ""
	case margin == "C":
		return winner + "+R"
	case margin == "F" || margin == "T":
		return winner + "+" + margin
	}
	return winner + "+" + decimal(margin, 1)
}

// readMove takes the fields of a line such as "QP,B1,1,0": point, player, number and seconds.
func (u *ugf) readMove(b *builder, fields []string) {
	at, player := strings.ToUpper(fields[0]), fields[1]
	if player != "" && player[0] != 'B' && player[0] != 'W' {
		return
	}
	moveNumber, err := strconv.Atoi(fields[2])
	if err != nil || player == "" || len(at) != 2 || strings.ContainsFunc(at, func(r rune) bool { return r < 'A' || r > 'Z' }) {
		b.fail("expected a move, as in QP,B1,1,0")
		return
	}
	switch point := u.point(b, int(at[0]-'A'), int(at[1]-'A')); {
	case moveNumber != 0:
		b.play(player[:1], point, moveNumber)
	case point == "":
		b.fail("this stone has no place on the board")
	default:
		b.add(b.after(len(b.moves)), "A"+player[:1], point)
	}
}

// point takes a column and a row that count from 0, in the file's own direction.
func (u *ugf) point(b *builder, x, y int) string {
	if u.fromBottom {
		y = b.size - 1 - y
	}
	return b.point(x, y)
}

func (u *ugf) finish(b *builder) {
	if !u.hasData {
		b.fail("this record is truncated: it ends before [Data]")
	}
	if handicap := number(b.root.Text("HA")); handicap != len(b.root.valuesOf("AB")) && handicap > 0 {
		b.warn("the header gives a handicap of " + strconv.Itoa(handicap) + ", but [Data] sets up another number of stones")
	}
	u.review.addTo(b, u)
}
