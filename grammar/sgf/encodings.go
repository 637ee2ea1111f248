package sgf

import (
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// This file finds an encoding by its name.

// aliases are names that programs write though no registry knows them, in lower case and without punctuation.
var aliases = []struct{ written, registered string }{
	{"ansi", "windows-1252"}, {"western", "windows-1252"},
	{"euccn", "gbk"}, {"gb231280", "gbk"},
	{"shiftjis", "sjis"}, {"cp932", "sjis"}, {"mskanji", "sjis"}, {"windows31j", "sjis"}, {"xsjis", "sjis"},
	{"eucjp", "euc-jp"}, {"xeucjp", "euc-jp"},
	{"euckr", "euc-kr"}, {"cp949", "euc-kr"}, {"uhc", "euc-kr"}, {"ksc56011987", "euc-kr"},
	{"cp950", "big5"}, {"big5hkscs", "big5"},
	{"usascii", "us-ascii"}, {"utf8sig", "utf-8"},
}

// hyphens puts back the punctuation that the registries insist on.
var hyphens = strings.NewReplacer("windows", "windows-", "koi8", "koi8-", "iso2022", "iso-2022-", "utf", "utf-")

// encodingNamed returns the encoding with a name, whatever its case and punctuation, or nil.
func encodingNamed(name string) encoding.Encoding {
	bare := strings.Map(lowerAlphanumeric, name)
	for _, alias := range aliases {
		if alias.written == bare {
			return registeredEncoding(alias.registered)
		}
	}
	for _, spelling := range []string{name, bare, hyphens.Replace(bare)} {
		found := registeredEncoding(spelling)
		if found != nil {
			return found
		}
	}
	return nil
}

// lowerAlphanumeric makes strings.Map keep only letters, in lower case, and digits.
func lowerAlphanumeric(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return unicode.ToLower(r)
	}
	return -1
}

// registeredEncoding asks the registry of the web, which knows what names really mean, and then IANA's.
// It returns nil if neither has a decoder for the name.
func registeredEncoding(name string) encoding.Encoding {
	found, err := htmlindex.Get(name)
	if err != nil || found == encoding.Replacement {
		found, _ = ianaindex.IANA.Encoding(name) // it is nil after an error
	}
	if found == simplifiedchinese.GBK {
		return simplifiedchinese.GB18030 // it reads all of GBK, and the rare characters of names too
	}
	return found
}
