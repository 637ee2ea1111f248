package lang

import (
	"slices"
	"strconv"
	"strings"
)

// A day is one of a game. Its later fields are 0 if the record is less exact.
type day struct {
	year, month, day int
	// endsRange says that it was written after "..".
	endsRange bool
}

// parseDays reads SGF's dates, in which later ones leave out what stays the same: "1846-09-11,14,10-02".
func parseDays(written string) ([]day, bool) {
	var days []day
	var last day
	for item := range strings.SplitSeq(strings.ReplaceAll(written, "..", ",.."), ",") {
		item, endsRange := strings.CutPrefix(strings.TrimSpace(item), "..")
		next, ok := dayAfter(last, strings.Split(item, "-"))
		if !ok {
			return nil, false
		}
		next.endsRange = endsRange
		days, last = append(days, next), next
	}
	return days, true
}

func dayAfter(last day, fields []string) (day, bool) {
	var numbers [3]int
	for i, field := range fields {
		n, err := strconv.ParseUint(field, 10, 16)
		if err != nil || i >= len(numbers) {
			return day{}, false
		}
		numbers[i] = int(n)
	}
	next := day{year: last.year}
	switch {
	case len(fields[0]) == len("1846"):
		next.year, next.month, next.day = numbers[0], numbers[1], numbers[2]
	case len(fields) == 2:
		next.month, next.day = numbers[0], numbers[1]
	case len(fields) == 1 && last.day != 0:
		next.month, next.day = last.month, numbers[0]
	case len(fields) == 1 && last.month != 0:
		next.month = numbers[0]
	default:
		return day{}, false
	}
	return next, next.year != 0 && next.month <= 12 && next.day <= 31 && (next.month != 0 || next.day == 0)
}

// Date words a record's date. It returns false if that is not in SGF's form.
func (l Language) Date(written string) (string, bool) {
	days, ok := parseDays(written)
	months := strings.Fields(l.Word(Months))
	if !ok || len(months) != 12 {
		return "", false
	}
	inMonth := func(days []day) string {
		month := months[days[0].month-1]
		if days[0].day == 0 {
			return month
		}
		return l.Phrase(DayAndMonth, l.list(days, func(d day) int { return d.day }, l.dayOfMonth), month)
	}
	inYear := func(days []day) string {
		year := l.Phrase(Year, strconv.Itoa(days[0].year))
		days = slices.DeleteFunc(slices.Clone(days), func(d day) bool { return d.month == 0 })
		if len(days) == 0 {
			return year
		}
		return l.Phrase(Date, l.list(days, func(d day) int { return d.month }, inMonth), year)
	}
	return l.list(days, func(d day) int { return d.year }, inYear), true
}

func (l Language) dayOfMonth(days []day) string {
	if days[0].day == 1 {
		return l.Word(FirstDay)
	}
	return l.Phrase(Day, strconv.Itoa(days[0].day))
}

// list words each run of days that share a field, and joins the runs.
func (l Language) list(days []day, field func(day) int, word func([]day) string) string {
	text := ""
	for len(days) > 0 {
		n := 1
		for n < len(days) && field(days[n]) == field(days[0]) {
			n++
		}
		switch {
		case text == "":
		case days[0].endsRange:
			text += "--"
		default:
			text += l.Word(Comma)
		}
		text += word(days[:n])
		days = days[n:]
	}
	return text
}
