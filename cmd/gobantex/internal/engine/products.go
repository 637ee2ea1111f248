package engine

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/grammar"
)

// mend takes the mirror out of the files that the engine has just written, and
// adds what only gobantex knows.
func (c Call) mend(renames *strings.Replacer, report Report, started time.Time) error {
	var failures []error
	for extension, addition := range map[string]string{".log": report.Log(), ".fls": report.fileList(), ".synctex": "", ".synctex.gz": ""} {
		for _, name := range c.products(extension) {
			// File times are coarser than the clock.
			if info, err := os.Stat(name); err == nil && info.ModTime().After(started.Add(-2*time.Second)) {
				failures = append(failures, mendFile(name, func(text string) string {
					return strings.TrimSuffix(renames.Replace(text), addition) + addition
				}))
			}
		}
	}
	return errors.Join(failures...)
}

func mendFile(name string, change func(string) string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if !strings.HasSuffix(name, ".gz") {
		return safefile.Write(name, change(string(data)))
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(reader)
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", name, err)
	}
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	if err != nil {
		return err
	}
	_, err = io.WriteString(writer, change(string(data)))
	if err := errors.Join(err, writer.Close()); err != nil {
		return err
	}
	return safefile.Write(name, packed.String())
}

// Log words the diagnostics as LaTeX would, inside the parentheses by which
// editors tell which file is being read.
func (r Report) Log() string {
	var b strings.Builder
	for _, d := range r.Diagnostics {
		at := d.At.Position()
		file := filepath.ToSlash(at.File)
		if !filepath.IsAbs(file) && !strings.HasPrefix(file, "./") && !strings.HasPrefix(file, "../") {
			file = "./" + file
		}
		// A parenthesis from the source must not look like the end of a file.
		message := strings.NewReplacer("(", "<", ")", ">").Replace(grammar.Printable(d.Message)) + " [" + string(d.Code) + "]"
		if d.Severity == grammar.Error {
			fmt.Fprintf(&b, "\n(%s\n%s:%d: Package gobantex Error: %s.\n\nl.%d\n\n)\n", file, file, at.Line, message, at.Line)
		} else {
			fmt.Fprintf(&b, "\n(%s\nPackage gobantex Warning: %s on input line %d.\n\n)\n", file, message, at.Line)
		}
	}
	for _, name := range r.Missing {
		fmt.Fprintf(&b, "No file %s.\n", name) // latexmk then waits for it
	}
	return b.String()
}

func (r Report) fileList() string {
	var b strings.Builder
	for _, name := range r.Inputs {
		b.WriteString("INPUT " + name + "\n")
	}
	var folders []string
	for _, name := range r.Listed {
		folders = append(folders, nearestFolder(name))
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		b.WriteString("INPUT " + folder + "/.\n") // by this ending, the latexmkrc knows to watch the folder's entries
	}
	return b.String()
}

// nearestFolder returns a folder, or else the one in which it would appear. latexmk passes over inputs that do not exist.
func nearestFolder(name string) string {
	for name != path.Dir(name) {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			break
		}
		name = path.Dir(name)
	}
	return name
}

// FailureLog is the log of a run that an error of ours prevented.
func (r Report) FailureLog(version string) string {
	return "This is gobantex, Version " + version + " (TeX did not run)\n" + r.Log() + "\nNo pages of output.\n"
}

// Fail leaves the log and file list of a run that an error of ours prevented, so
// that editors show the error and latexmk knows which files to watch.
func (c Call) Fail(version string, report Report) error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	log := c.products(".log")[0]
	if err := safefile.Write(log, report.FailureLog(version)); err != nil || !c.records {
		return err
	}
	report.Inputs = append(report.Inputs, c.File)
	return safefile.Write(c.products(".fls")[0], "PWD "+here+"\n", report.fileList(), "OUTPUT "+log+"\n")
}
