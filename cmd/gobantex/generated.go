package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gobantex/cmd/internal/tree"
)

// This file finds what BibTeX, MakeIndex and their kin have made for a document. Whoever
// receives an export may not run them, or not with the author's settings.

var generatedExtensions = strings.Fields(".bbl .ind .gls .acr .glstex .nls .mst")

// generatedFiles returns the newest of each kind. Without a build folder from the author, it looks
// beside the main file and in the folders nearby in which that has been built.
func generatedFiles(main, buildFolder, exportFolder string) []tree.File {
	job := stemOf(main)
	folders := []string{filepath.Dir(main), buildFolder}
	if buildFolder == "" {
		folders = append(buildFoldersOf(filepath.Dir(main), job, exportFolder), filepath.Dir(main))
	}
	var files []tree.File
	for _, extension := range generatedExtensions {
		var newest time.Time
		origin := ""
		for _, folder := range folders {
			name := filepath.Join(folder, job+extension)
			if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.ModTime().After(newest) {
				newest, origin = info.ModTime(), name
			}
		}
		if origin != "" {
			files = append(files, tree.File{Name: job + extension, Origin: origin})
		}
	}
	return files
}

// buildFoldersOf returns those up to two levels down that have products of a job, but no document of that name.
func buildFoldersOf(home, job, exportFolder string) []string {
	candidates := []string{os.Getenv("TEXMF_OUTPUT_DIRECTORY")}
	for _, pattern := range []string{"*", "*/*"} {
		matches, _ := fs.Glob(os.DirFS(home), pattern) // the patterns are sound
		for _, match := range matches {
			candidates = append(candidates, filepath.Join(home, match))
		}
	}
	return slices.DeleteFunc(candidates, func(folder string) bool {
		isExport := filepath.Clean(folder) == filepath.Clean(exportFolder) || exists(tree.Export.ListIn(folder))
		return folder == "" || isExport || exists(filepath.Join(folder, job+".tex"))
	})
}
