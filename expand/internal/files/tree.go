package files

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// NameInTree returns the name that a picture has in an exported tree. That is the
// name it was asked for by, unless it lies outside, as "../art/cover.png" does.
func (s *Store) NameInTree(asked, foundAt string) (name string, moved bool) {
	if filepath.IsLocal(asked) && !strings.Contains(asked, "/../") {
		return asked, false
	}
	folder := path.Dir(foundAt)
	if !slices.Contains(s.outsideFolders, folder) {
		s.outsideFolders = append(s.outsideFolders, folder)
	}
	number := slices.Index(s.outsideFolders, folder) + 1
	return fmt.Sprintf("gobantex-pictures-%d/%s", number, path.Base(asked)), true
}
