package book

import (
	"iter"
	"strings"
	"unicode/utf8"

	"gobantex/expand/internal/game"
	"gobantex/expand/internal/host"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/style"
	"gobantex/grammar"
	"gobantex/grammar/sgf"
)

// A Library is the game records that a document knows. The zero value is empty.
type Library struct {
	// Missing are the names of the files that were not found.
	Missing []string
	// Shelf, unless nil, has the records that an earlier run has parsed.
	Shelf *RecordShelf

	named map[string]Record
	// parsed holds the games of each record, so that it is parsed once.
	parsed map[parsedKey]*parsedRecord
}

// A RecordShelf keeps parsed records from one run to the next.
type RecordShelf = memory.Shelf[*parsedRecord]

type parsedRecord struct {
	text     grammar.Span
	games    *game.Collection
	warnings []grammar.Diagnostic
	// stamp is the same for as long as it is kept.
	stamp memory.Stamp
}

// A Record is a file of games, or games written in the document.
type Record struct {
	File    string
	Written grammar.Span
	// Given, if set, is the file, which then need not be looked for.
	Given *grammar.Source
	// Options are those that came with its name.
	Options style.Patch[style.Source]
}

type parsedKey struct {
	text    grammar.Span
	options sgf.Options
}

// Name gives a record a name.
func (l *Library) Name(name string, r Record) {
	if l.named == nil {
		l.named = map[string]Record{}
	}
	l.named[name] = r
}

// Record returns the one with a name, or else the file of that name.
func (l *Library) Record(name string) Record {
	if r, ok := l.named[name]; ok {
		return r
	}
	return Record{File: name}
}

// Has reports whether a name is that of a record or of a file.
func (l *Library) Has(c *host.Call, name string) bool {
	if _, ok := l.named[name]; ok {
		return true
	}
	_, ok := c.FindRecord(name, name+".sgf")
	return ok
}

// Games returns those of the record with a name, or nil if it cannot be read. at is where the name was written.
func (l *Library) Games(c *host.Call, name string, options sgf.Options, at grammar.Span) *game.Collection {
	var games *game.Collection
	c.DependOn(func() memory.Stamp {
		parsed := l.read(c, l.Record(name), options, at)
		if parsed == nil {
			return memory.Unique()
		}
		games = parsed.games
		return parsed.stamp
	})
	return games
}

func (l *Library) read(c *host.Call, r Record, options sgf.Options, at grammar.Span) *parsedRecord {
	key := parsedKey{r.Written, options}
	if r.Given != nil {
		key.text = grammar.Whole(r.Given)[0]
	} else if r.Written.Source == nil {
		found, ok := c.FindRecord(r.File, r.File+".sgf")
		if !ok {
			if !c.OnTrial() {
				l.Missing = append(l.Missing, r.File)
			}
			c.Report(grammar.UnreadableFile.At(at, "cannot read the game record "+grammar.Quote(r.File)+": "+found.Failure))
			return nil
		}
		key.text = grammar.Whole(found.Source)[0]
	}
	if parsed, ok := l.parsed[key]; ok {
		return parsed
	}
	parsed := l.recall(c.Memory(), key, r.Written.Source != nil)
	report := ReporterForRecord(c)
	for _, warning := range parsed.warnings {
		report(warning)
	}
	if l.parsed == nil {
		l.parsed = map[parsedKey]*parsedRecord{}
	}
	if !c.Excluded() && !c.OnTrial() { // or else its warnings would be lost for the later uses too
		l.parsed[key] = parsed
	}
	return parsed
}

// recall returns a record as an earlier run has parsed it, or else parses it.
func (l *Library) recall(run *memory.Run, key parsedKey, inDocument bool) *parsedRecord {
	// One that must be decoded gets a source of its own, whose places could not follow the document's edits.
	if l.Shelf == nil || inDocument && !utf8.ValidString(key.text.String()) {
		return parseWhole(key, inDocument)
	}
	name := run.Key(key.text, memory.Of(key.options))
	isSame := func(earlier *parsedRecord) bool {
		return run.IsSame(grammar.Text{key.text}, grammar.Text{earlier.text})
	}
	parsed, isRecalled := l.Shelf.Recall(name, isSame)
	if !isRecalled {
		parsed = parseWhole(key, inDocument)
		l.Shelf.Keep(name, parsed, len(key.text.String()))
	}
	return parsed
}

func parseWhole(key parsedKey, inDocument bool) *parsedRecord {
	parsed := &parsedRecord{text: key.text, stamp: memory.Unique()}
	read := func(report func(grammar.Diagnostic)) iter.Seq[*sgf.Game] { return parse(key, inDocument, report) }
	parsed.games = game.Collect(read, func(d grammar.Diagnostic) { parsed.warnings = append(parsed.warnings, d) })
	return parsed
}

func parse(key parsedKey, inDocument bool, report func(grammar.Diagnostic)) iter.Seq[*sgf.Game] {
	text, options := key.text, key.options
	if inDocument && utf8.ValidString(text.String()) {
		return sgf.ReadSpan(text, options.Syntax, report)
	}
	if inDocument {
		options.LinesBefore = text.Position().Line - 1
	}
	return sgf.Read(text.Source.Name, text.String(), options, report)
}

// ReporterForRecord returns a function that reports, and names the command if a diagnostic lies inside a record.
func ReporterForRecord(c *host.Call) func(grammar.Diagnostic) {
	return func(d grammar.Diagnostic) {
		inOtherFile := c.Memory().Span(d.At).Written().Source != c.Memory().Span(c.At).Written().Source
		inWrittenRecord := d.Code == grammar.SGFSyntax || d.Code == grammar.SGFContent && d.At != c.At
		isCommand := c.Name() != "" // a record that is drawn by itself has none
		if isCommand && (inOtherFile || inWrittenRecord) {
			d = d.WithNote(c.At, "read by "+strings.TrimSpace(c.At.String()))
		}
		c.Report(d)
	}
}
