package process

import (
	"os"
	"strconv"
	"testing"
)

func TestOnlyALivingOtherProcessIsAnotherRun(t *testing.T) {
	parent := strconv.Itoa(os.Getppid())
	for id, want := range map[string]bool{parent: true, ID(): false, "99999999": false, "0": false, "-1": false, "3fa": false, "": false} {
		if got := IsAnotherRun(id); got != want {
			t.Errorf("IsAnotherRun(%q) is %v", id, got)
		}
	}
}
