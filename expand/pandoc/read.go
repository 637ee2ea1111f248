package pandoc

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gobantex/grammar"
)

// A Job is one run of pandoc, in an empty folder.
type Job struct {
	Arguments []string
	// Files are written to the folder first, by name.
	Files map[string][]byte
	// Log is the name of the file that pandoc writes there.
	Log string
}

// An Outcome is what a Job has given.
type Outcome struct {
	Output, Log []byte
	// Complaint, unless empty, is what pandoc said as it gave up.
	Complaint string
}

// A Runner carries out a job. Its error says that pandoc could not be run.
type Runner func(Job) (Outcome, error)

// A Prose is what pandoc has made of a manuscript.
type Prose struct {
	// Body has the text, and after it the footnotes.
	Body *html.Node
	// Head has the title as h1, and paragraphs of the classes "subtitle", "author" and "date". Each may be missing.
	Head *html.Node
	// TopLevel is that of an h1 in the Body: -1 for a part, 0 for a chapter and 1 for a section.
	TopLevel int
}

const (
	bibliographyExtension = ".bib"
	manuscriptName        = "manuscript.tex"
	template              = `<!DOCTYPE html><header>$if(title)$<h1>$title$</h1>$endif$$if(subtitle)$<p class="subtitle">$subtitle$</p>$endif$` +
		`$for(author)$<p class="author">$author$</p>$endfor$$if(date)$<p class="date">$date$</p>$endif$</header>` +
		`$if(abstract)$<blockquote>$abstract$</blockquote>$endif$$body$`
)

// Read has pandoc read the manuscript. readFile gives the assets. The prose is nil if the diagnostics hold an error.
func (m *Manuscript) Read(run Runner, readFile func(name string) ([]byte, error), language string) (*Prose, []grammar.Diagnostic, error) {
	job := Job{Files: map[string][]byte{"template.html": []byte(template)}, Log: "log.json"}
	job.Arguments = []string{
		"--from=latex-auto_identifiers", "--to=html5", "--mathml", "--no-highlight", "--wrap=none", "--preserve-tabs", "--quiet",
		"--template=template.html", "--metadata=pagetitle:-", "--metadata=lang:" + language, "--log=" + job.Log, manuscriptName,
	}
	bibliographies, err := m.addAssets(&job, readFile)
	if err != nil {
		return nil, nil, err
	}
	if len(bibliographies) > 0 {
		job.Arguments = append(job.Arguments, "--citeproc", "--metadata=link-citations")
		job.Arguments = append(job.Arguments, bibliographies...)
	}
	text := finished(m.text, len(bibliographies) > 0)
	job.Files[manuscriptName] = []byte(text)
	outcome, err := run(job)
	if err != nil {
		return nil, nil, err
	}
	if outcome.Complaint != "" {
		return nil, []grammar.Diagnostic{m.refusal(outcome.Complaint)}, nil
	}
	diagnostics, err := m.omissions(outcome.Log)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read pandoc's log: %w", err)
	}
	document, err := html.Parse(strings.NewReader(strings.ReplaceAll(string(outcome.Output), glue, "")))
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read what pandoc has written: %w", err)
	}
	body := document.LastChild.LastChild
	prose := &Prose{Body: body, Head: body.FirstChild, TopLevel: topLevel(string(m.text))}
	if prose.Head == nil {
		return nil, nil, fmt.Errorf("pandoc has written nothing")
	}
	body.RemoveChild(prose.Head)
	return prose, diagnostics, nil
}

// addAssets gives a job the files that pandoc reads itself, and returns the arguments for the bibliographies among them.
func (m *Manuscript) addAssets(job *Job, readFile func(string) ([]byte, error)) (bibliographies []string, err error) {
	for i, formats := range m.assets {
		r := formats[0]
		if IsPicture(r.Path) {
			continue
		}
		name := assetName(i, r)
		data, err := readFile(r.Path)
		if err != nil {
			return nil, err
		}
		job.Files[name] = []byte(grammar.Readable(string(data)))
		if path.Ext(name) == bibliographyExtension {
			bibliographies = append(bibliographies, "--bibliography="+name)
		}
	}
	return bibliographies, nil
}

// mediaTypes has those of the pictures that a screen can show, by their extension.
var mediaTypes = map[string]string{".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif"}

// MediaType returns that of a picture by its name, or nothing if a screen cannot show it.
func MediaType(name string) string { return mediaTypes[strings.ToLower(path.Ext(name))] }

// IsPicture tells one from the other assets, by its name.
func IsPicture(name string) bool {
	return MediaType(name) != "" || slices.Contains([]string{".pdf", ".eps", ".mps"}, strings.ToLower(path.Ext(name)))
}

var (
	partCommand    = grammar.Pattern(command(`\\part\b`))
	chapterCommand = grammar.Pattern(command(`\\chapter\b`))
)

// topLevel returns the level of pandoc's h1: -1 for a part, 0 for a chapter and 1 for a section.
func topLevel(text string) int {
	begin := beginOfDocument().FindStringIndex(text)
	if begin != nil {
		text = text[begin[1]:]
	}
	switch {
	case strings.Contains(text, `\part`) && partCommand().MatchString(text):
		return -1
	case strings.Contains(text, `\chapter`) && chapterCommand().MatchString(text):
		return 0
	}
	return 1
}
