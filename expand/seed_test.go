package expand_test

import "flag"

// The properties run from a fixed seed, unless -rapid.seed names another.
func init() {
	if err := flag.Set("rapid.seed", "19"); err != nil {
		panic(err)
	}
}
