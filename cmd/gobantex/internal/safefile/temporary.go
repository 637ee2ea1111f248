package safefile

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"gobantex/cmd/gobantex/internal/process"
)

// This file names the temporary files, as .gobantex-PROCESS-RUN-COUNT.tmp, and removes those of killed runs.

const temporaryPrefix, temporarySuffix = ".gobantex-", ".tmp"

var (
	// ownPrefix has a random part, since an earlier run may have had this process's number.
	ownPrefix    = fmt.Sprintf("%s%s-%x-", temporaryPrefix, process.ID(), rand.Uint64())
	temporaries  atomic.Int64
	sweptFolders sync.Map
)

func temporaryIn(folder string) string {
	return filepath.Join(folder, fmt.Sprintf("%s%d%s", ownPrefix, temporaries.Add(1), temporarySuffix))
}

// Sweep removes the temporary files that killed runs have left in a folder. It looks at each folder once.
func Sweep(folder string) {
	if _, isSwept := sweptFolders.LoadOrStore(folder, true); isSwept {
		return
	}
	entries, _ := Disk{}.ReadDir(folder) // a missing folder holds none
	for _, entry := range entries {
		if entry.Type().IsRegular() && isAbandoned(entry.Name()) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // it does no harm if it stays
		}
	}
}

func isAbandoned(name string) bool {
	rest, hasPrefix := strings.CutPrefix(name, temporaryPrefix)
	if !hasPrefix || !strings.HasSuffix(name, temporarySuffix) {
		return false
	}
	owner, _, _ := strings.Cut(rest, "-")
	return !strings.HasPrefix(name, ownPrefix) && !process.IsAnotherRun(owner)
}
