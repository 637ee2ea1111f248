package pandoc

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gobantex/grammar"
)

// This file takes pandoc's complaints back to the author's lines.

// A message is an entry of pandoc's log.
type message struct {
	Type string `json:"type"`
	// Contents is the TeX that it is about, in the types that matter here.
	Contents json.RawMessage `json:"contents"`
	Path     string          `json:"path"`
	Message  string          `json:"message"`
	// Line counts from 1, and is where the contents end.
	Line int `json:"line"`
}

// unprinted are further commands that only say how a page looks, so that nothing is lost with them: see idleCommands.
// The first have no argument in braces, so one that pandoc has skipped with them was text.
var (
	unprinted = strings.Fields(`par hrule vskip hskip kern break penalty twocolumn parindent parskip baselineskip tabcolsep columnsep fboxsep
		emergencystretch hfuzz tolerance hline toprule midrule bottomrule addlinespace arraybackslash xspace ifvmode ifhmode ifmmode else fi - / @ !
		bgroup egroup`)
	unprintedWithArguments = strings.Fields("textwidth linewidth columnwidth nocite newcolumntype setlist cmidrule ifodd ifdim usepackage")
)

var (
	firstCommand = grammar.Pattern(`^\\([a-zA-Z@]+|.)`)
	environment  = grammar.Pattern(`^\\begin\s*\{[^{}]*\}`)
)

// maxOmissions bounds those that are reported. Finding the place of each goes through its file.
const maxOmissions = 2000

// omissions returns a warning for each thing that the log says is missing from the text.
func (m *Manuscript) omissions(log []byte) ([]grammar.Diagnostic, error) {
	var messages []message
	if err := json.Unmarshal(log, &messages); err != nil {
		return nil, err
	}
	preamble := m.linesOfPreamble()
	var diagnostics []grammar.Diagnostic
	count := 0
	for _, entry := range messages {
		d, matters := m.omission(entry, preamble)
		if !matters {
			continue
		}
		count++
		if count > maxOmissions {
			return append(diagnostics, grammar.TooMany.At(d.At, "pandoc leaves out more from here on, which is not shown")), nil
		}
		isSame := func(other grammar.Diagnostic) bool { return other.At == d.At && other.Message == d.Message }
		if !slices.ContainsFunc(diagnostics, isSame) { // pandoc reads some text more than once
			diagnostics = append(diagnostics, d)
		}
	}
	return diagnostics, nil
}

// linesOfPreamble returns those before that of \begin{document}.
func (m *Manuscript) linesOfPreamble() []string {
	begin := beginOfDocument().FindIndex(m.text)
	if begin == nil {
		return nil
	}
	return slices.Collect(strings.Lines(string(m.text[:begin[0]])))
}

func (m *Manuscript) omission(entry message, preamble []string) (d grammar.Diagnostic, matters bool) {
	var contents string
	_ = json.Unmarshal(entry.Contents, &contents) // it stays empty for the types that have another kind
	last := entry.Line - 1
	isInPreamble := 0 <= last && last < len(preamble)
	switch entry.Type {
	case "SkippedContent":
		if isInPreamble && !titleCommand().MatchString(preamble[last]) { // of a preamble, only the title and the like are printed
			return d, false
		}
		return m.skipped(contents, last)
	case "CouldNotLoadIncludeFile":
		if isInPreamble || strings.HasSuffix(entry.Path, ".sty") {
			return d, false
		}
		return grammar.NotConverted.At(m.placeOf(last, last, entry.Path), "pandoc cannot read "+grammar.Quote(entry.Path)+", so it is left out"), true
	case "CouldNotConvertTeXMath":
		return grammar.NotConverted.At(m.Find(strings.TrimSpace(contents)), "pandoc cannot read this formula, so it shows as its source"), true
	case "CiteprocWarning":
		key := strings.TrimSuffix(strings.TrimPrefix(entry.Message, "citation "), " not found")
		return grammar.NotConverted.At(m.Find(key), "pandoc says of the bibliography: "+grammar.Printable(entry.Message)), true
	}
	return d, false
}

// skipped tells of some TeX that ends on a line.
func (m *Manuscript) skipped(contents string, last int) (d grammar.Diagnostic, matters bool) {
	found := firstCommand().FindStringSubmatch(contents)
	if found == nil || slices.Contains(unprintedWithArguments, found[1]) || found[1] == "end" {
		return d, false
	}
	hasText := strings.Contains(strings.ReplaceAll(contents, "{}", ""), "{")
	if slices.Contains(unprinted, found[1]) && !hasText {
		return d, false
	}
	culprit := cmp.Or(environment().FindString(contents), found[0])
	at := m.placeOf(last-strings.Count(contents, "\n")-1, last, culprit)
	if found[1] == "begin" {
		return skippedEnvironment(contents, culprit, at)
	}
	message := "pandoc does not know " + culprit + ", so it is left out"
	definition := `\newcommand` + culprit + `{text}`
	if hasText {
		message, definition = message+" with its arguments", `\newcommand`+culprit+`[1]{#1}`
	}
	return grammar.NotConverted.At(at, message).WithFix("say what it prints, as in --pretex '" + definition + "'"), true
}

// skippedEnvironment tells of one that is skipped whole, or of the beginning of one whose text pandoc keeps.
func skippedEnvironment(contents, beginning string, at grammar.Span) (d grammar.Diagnostic, matters bool) {
	rest := strings.TrimSpace(strings.TrimPrefix(contents, beginning))
	switch {
	case strings.Contains(rest, `\end`):
		d = grammar.NotConverted.At(at, "pandoc cannot read "+beginning+", so all of it is left out")
		return d.WithFix(`put a picture file in its place, with \includegraphics`), true
	case beginOfTable().MatchString(beginning):
		return grammar.NotConverted.At(at, "pandoc cannot read this table, so its cells run together"), true
	}
	return grammar.NotConverted.At(at, "pandoc does not know "+beginning+", so its option "+grammar.Printable(rest)+" is left out"), rest != ""
}

var titleCommand = grammar.Pattern(`^[^%]*\\(?:title|subtitle|author)\s*\{`)

// position finds where pandoc gave up.
var position = grammar.Pattern(`(?s)line (\d+),? column \d+\)?:?\s*(.*)`)

// refusal returns the error for a manuscript that pandoc has not read to its end.
func (m *Manuscript) refusal(complaint string) grammar.Diagnostic {
	line := 0
	found := position().FindStringSubmatch(complaint)
	if found != nil {
		line, _ = strconv.Atoi(found[1]) // the pattern has only digits
		complaint = cmp.Or(found[2], complaint)
	}
	// What follows these lines is a piece of the manuscript, which the author has never seen.
	reasons := slices.DeleteFunc(strings.Split(strings.TrimSpace(complaint), "\n"), func(reason string) bool {
		return found != nil && !strings.HasPrefix(reason, "unexpected") && !strings.HasPrefix(reason, "expecting")
	})
	message := strings.TrimSuffix("pandoc cannot read on from here: "+grammar.Printable(strings.Join(reasons, "; ")), ": ")
	at := m.placeOf(max(line-1, 0), max(line-1, 0), "")
	awaited := awaitedEnd().FindStringSubmatch(complaint)
	if awaited != nil {
		at = cmp.Or(m.unclosed(awaited[1]), at)
	}
	return grammar.NotConverted.At(at, message).WithFix("look for a brace or an environment that is not closed, here or before").AsError()
}

var awaitedEnd = grammar.Pattern(`(?s)unexpected end of input.*expecting \\end(\{[^{}]*\})`)

// unclosed returns the last beginning of an environment that has no end, or no place. The name has its braces.
func (m *Manuscript) unclosed(name string) grammar.Span {
	boundaries := regexp.MustCompile(`\\(?:begin|end)` + regexp.QuoteMeta(name))
	open := []grammar.Span{{}}
	for _, p := range m.pieces {
		if !p.isCopy {
			continue
		}
		for _, found := range boundaries.FindAllStringIndex(p.at.String(), -1) {
			at := p.at.Slice(found[0], found[1])
			if strings.HasPrefix(at.String(), `\begin`) {
				open = append(open, at)
			} else if len(open) > 1 {
				open = open[:len(open)-1]
			}
		}
	}
	return open[len(open)-1]
}
