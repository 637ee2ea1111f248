// Package engine runs TeX on a mirror of rewritten files, and makes all that TeX
// says and writes name the author's files instead.
package engine

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Call is a command line for a TeX engine.
type Call struct {
	Engine string
	// Options are the arguments before the file.
	Options []string
	// File is empty for a call such as "pdflatex --version".
	File string

	job, outputFolder, auxFolder string
}

// valued are the options whose value may be the next argument.
var valued = strings.Fields(`jobname job-name output-directory aux-directory interaction fmt progname synctex
	output-format output-comment output-driver translate-file cnf-line kpathsea-debug papersize lua`)

// ParseCall reads "ENGINE [OPTION...] FILE".
func ParseCall(arguments []string) Call {
	c := Call{Engine: arguments[0]}
	for rest := arguments[1:]; len(rest) > 0; rest = rest[1:] {
		if !strings.HasPrefix(rest[0], "-") && c.File == "" {
			c.File = rest[0]
			continue
		}
		written := rest[:1]
		name, value, joined := strings.Cut(strings.TrimLeft(rest[0], "-"), "=")
		if !joined && len(rest) > 1 && slices.Contains(valued, name) {
			written, value, rest = rest[:2], rest[1], rest[1:]
		}
		value = strings.ReplaceAll(value, `"`, "")
		switch name {
		case "jobname", "job-name":
			c.job = value
		case "aux-directory":
			c.auxFolder = value
		case "output-directory":
			if isWorkingFolder(value) {
				continue // TeX would look there before it looks in the mirror
			}
			c.outputFolder = value
		}
		c.Options = append(c.Options, written...)
	}
	c.File = strings.Trim(c.File, `"`)
	if c.File != "" && !strings.HasSuffix(c.File, ".tex") {
		if _, err := os.Stat(c.File + ".tex"); err == nil {
			c.File += ".tex"
		}
	}
	return c
}

func isWorkingFolder(name string) bool {
	here, err := os.Stat(".")
	there, otherErr := os.Stat(name)
	return err == nil && otherErr == nil && os.SameFile(here, there)
}

// Name is that of the engine's program, such as "pdflatex".
func (c Call) Name() string {
	return strings.TrimSuffix(strings.ToLower(filepath.Base(c.Engine)), ".exe")
}

// Job is the name of the files that the engine writes.
func (c Call) Job() string {
	base := filepath.Base(c.File)
	return cmp.Or(c.job, strings.TrimSuffix(base, filepath.Ext(base)))
}

// buildFolder is where the engine writes its log.
func (c Call) buildFolder() string { return cmp.Or(c.auxFolder, c.outputFolder, ".") }

// products returns the places where a file of the job may be.
func (c Call) products(extension string) []string {
	return slices.Compact([]string{
		filepath.Join(c.buildFolder(), c.Job()+extension),
		filepath.Join(cmp.Or(c.outputFolder, "."), c.Job()+extension),
	})
}

// SearchFolders returns where TeX looks for a document's files, short of its own trees.
func SearchFolders() []string {
	var folders []string
	for _, entry := range filepath.SplitList(os.Getenv("TEXINPUTS")) {
		root, recursive := strings.CutSuffix(filepath.ToSlash(entry), "//")
		switch {
		case entry == "":
			folders = append(folders, ".")
		case !recursive:
			folders = append(folders, root)
		default:
			folders = appendSubfolders(folders, root)
		}
	}
	return append(folders, ".")
}

// maxSearchFolders keeps an entry such as "/usr/share//" from being walked whole.
const maxSearchFolders = 500

func appendSubfolders(folders []string, root string) []string {
	folders = append(folders, root)
	entries, _ := os.ReadDir(root) // TeX passes over what it cannot read, too
	for _, e := range entries {
		if e.IsDir() && len(folders) < maxSearchFolders && !strings.HasPrefix(e.Name(), ".") && !strings.HasPrefix(e.Name(), mirrorPrefix) {
			folders = appendSubfolders(folders, root+"/"+e.Name())
		}
	}
	return folders
}
