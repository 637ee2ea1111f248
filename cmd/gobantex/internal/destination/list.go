package destination

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"gobantex/cmd/gobantex/internal/safefile"
	"gobantex/cmd/internal/tree"
)

// readList returns that of what the command wrote in the folder. It is empty if there is none, or after an error.
func (d Destination) readList() (tree.List, error) {
	name := d.Command.ListIn(d.Folder)
	data, err := safefile.Disk{}.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var list tree.List
	if err == nil {
		list, err = d.Command.ParseList(data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return list, nil
}

// updateList drops some entries and adds others. It reads the file anew, since another run may have added its own.
func (d Destination) updateList(drop func(tree.Entry) bool, add tree.List) error {
	unlock := safefile.LockFolder(d.Folder)
	defer unlock()
	old, _ := d.readList() // only a forced run gets here with a damaged one
	return safefile.Write(d.Command.ListIn(d.Folder), string(d.Command.FormatList(append(slices.DeleteFunc(old, drop), add...))))
}
