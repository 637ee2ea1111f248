package session

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheLimitsHoldForAllZipsOfADropTogether(t *testing.T) {
	v := visitor{t, New()}
	bomb := v.zipOf(map[string]string{"a.tex": strings.Repeat(" ", maxBytes/10)})
	many := map[string]string{}
	for i := range maxFiles / 10 {
		many[fmt.Sprint(i)] = ""
	}
	for reason, archive := range map[string]File{"more than 100 MB": bomb, "more than 2000 files": v.zipOf(many)} {
		drop := make([]File, 1000)
		for i := range drop {
			drop[i] = archive
		}
		v.expectRefusal("take", reason, drop...)
	}
}
