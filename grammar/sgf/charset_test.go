package sgf

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"gobantex/grammar"
)

func encoded(t *testing.T, text string, to encoding.Encoding) string {
	t.Helper()
	data, err := to.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// decoded returns the text of a file, and the warnings about its encoding.
func decoded(data, charset string) (string, []grammar.Diagnostic) {
	var warnings []grammar.Diagnostic
	source := decode("f", data, charset, func(d grammar.Diagnostic) { warnings = append(warnings, d) })
	return source.Text, warnings
}

// commented has enough text in each encoding to know it by.
var commented = []struct {
	name, properties string
	encoding         encoding.Encoding
}{
	{"GB2312", "PB[柯洁]PW[古力]C[这是黑棋的胜负手。]", simplifiedchinese.GBK},
	{"Big5", "PB[周俊勳]PW[林海峰]C[這是黑棋的勝負手，成功]", traditionalchinese.Big5}, // 功 ends in the byte of "\"
	{"Shift_JIS", "C[黒の一手目は右上の小目です。白はこれに対して、左下の星に打ちました。" +
		"この対局は昔からよく知られています。評判の図表]", japanese.ShiftJIS}, // 評 ends in "]", and 表 in "\"
	{"EUC-KR", "PB[이창호]PW[이세돌]C[흑의 승부수입니다.]", korean.EUCKR},
	{"windows-1251", "PB[Иван Петров]C[Хороший ход чёрных]", charmap.Windows1251},
	{"ISO-2022-JP", "PB[黒]", japanese.ISO2022JP},
}

var manyMoves = strings.Repeat(";B[pd];W[dp]", 100)

func TestACommentedRecordReadsWithoutWarning(t *testing.T) {
	for _, c := range commented {
		for how, root := range map[string]string{
			"stated":       "CA[" + c.name + "]" + c.properties,
			"stated late":  c.properties + "CA[" + c.name + "]",
			"not stated":   c.properties,
			"false UTF-16": "CA[UTF-16]" + c.properties,
			"false UTF-8":  "CA[UTF-8]" + c.properties,
		} {
			if c.name == "ISO-2022-JP" && how == "false UTF-8" {
				continue // its bytes do not contradict that
			}
			record := "(;" + root + manyMoves + ")"
			got := canonical(encoded(t, record, c.encoding), Options{})
			if got != record {
				t.Errorf("%s, %s: got %s", c.name, how, strings.Replace(got, manyMoves, "", 1))
			}
		}
	}
}

func TestUTF16IsKnownByItsStart(t *testing.T) {
	const record = "(;CA[GBK]PB[이창호])"
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			data := encoded(t, record, unicode.UTF16(order, mark))
			got := canonical(data, Options{Charset: "Big5"})
			if got != record {
				t.Errorf("%q gives %s", data, got)
			}
		}
	}
}

func TestAnAmbiguousRecordNamesTheCharsetThatSettlesIt(t *testing.T) {
	for _, c := range []struct {
		root, cause, taken string
		encoding           encoding.Encoding
	}{
		{"PB[José Müller]", "does not state", "ISO-8859-1", charmap.ISO8859_1},
		{"CA[UTF-8]PB[José Müller]", `not in "UTF-8"`, "ISO-8859-1", charmap.ISO8859_1},
		{"CA[klingon]PB[이창호]PW[이세돌]", `"klingon" is unknown`, "EUC-KR", korean.EUCKR},
		{"EV[第3届梦百合杯]PB[柯洁]BR[九段]PW[古力]WR[九段]RE[黑中盘胜]", "does not state", "GB2312", simplifiedchinese.GBK},
	} {
		game := "(;GM[1]FF[4]SZ[19]" + c.root + manyMoves + ")\n"
		collection := "(;GM[1])\n" + game + game
		data := encoded(t, collection, c.encoding)
		text, warnings := decoded(data, "auto")
		if text != collection || len(warnings) != 1 {
			t.Errorf("%s gives %.60q and %v", c.root, text, warnings)
			continue
		}
		warning := warnings[0].Format(false)
		wanted := []string{"f:2:", c.cause, "read as " + c.taken, "charset = " + c.taken, "--charset " + c.taken}
		for _, want := range wanted {
			if !strings.Contains(warning, want) {
				t.Errorf("%q is missing from %s", want, warning)
			}
		}
		text, warnings = decoded(data, c.taken)
		if text != collection || len(warnings) > 0 {
			t.Errorf("%s with its charset gives %.60q and %v", c.root, text, warnings)
		}
	}
}

func TestNoShortNameIsMisreadInSilence(t *testing.T) {
	for name, to := range map[string]encoding.Encoding{
		"柯洁": simplifiedchinese.GBK, "周俊勳": traditionalchinese.Big5, "本因坊秀策": japanese.ShiftJIS,
		"井山裕太": japanese.EUCJP, "이창호": korean.EUCKR, "Sørensen": charmap.ISO8859_1,
	} {
		record := "(;PB[" + name + "])"
		text, warnings := decoded(encoded(t, record, to), "")
		if text != record && len(warnings) == 0 {
			t.Errorf("%s is read as %s", record, text)
		}
	}
}

func TestAChineseRecordThatSaysLatin1IsNotBelieved(t *testing.T) {
	for record, to := range map[string]encoding.Encoding{
		"(;CA[ISO-8859-1]C[黑棋先行，这是一个非常重要的手筋。白棋没有办法做出两只眼，所以全部被吃。])": simplifiedchinese.GBK,
		"(;CA[ISO-8859-1]PB[Sørensen]C[Þórður: «ééé»])":            charmap.ISO8859_1,
	} {
		text, _ := decoded(encoded(t, record, to), "")
		if text != record {
			t.Errorf("%s is read as %s", record, text)
		}
	}
}

func TestTheOptionBeatsTheRecord(t *testing.T) {
	got := canonical("(;CA[latin1]PB[\xc8\xe2\xe0\xed])", Options{Charset: "Windows 1251"})
	if got != "(;CA[latin1]PB[Иван])" {
		t.Errorf("got %s", got)
	}
	got = canonical("(;PB[é\xff])", Options{Charset: "utf8"})
	if got != "(;PB[é\uFFFD])" {
		t.Errorf("with a damaged byte, got %s", got)
	}
}

func TestUGFStatesItsEncodingInLang(t *testing.T) {
	record := strings.NewReplacer("Size=9", "Lang=SJIS\nSize=9", "=ana", "=秀策").Replace(sampleUGF)
	got := canonical(encoded(t, record, japanese.ShiftJIS), Options{})
	if !strings.Contains(got, "PB[秀策]") || strings.Contains(got, " !") {
		t.Errorf("got %s", got)
	}
}

func TestEncodingsAreKnownByAnySpelling(t *testing.T) {
	for want, names := range map[encoding.Encoding]string{
		charmap.Windows1252:       "iso88591 L1 Windows_1252 cp1252 ANSI ascii usascii western",
		simplifiedchinese.GB18030: "GB2312 gb18030 cp936 EUC-CN chinese gb231280",
		japanese.ShiftJIS:         "shiftjis sjis MS_KANJI cp932 windows31j xsjis ms932",
		japanese.EUCJP:            "eucjp xeucjp",
		korean.EUCKR:              "euckr cp949 ksc5601 ksc56011987 uhc korean",
		traditionalchinese.Big5:   "big5 cp950 big5hkscs",
		unicode.UTF8:              "utf8 UTF-8-SIG",
		charmap.ISO8859_2:         "iso88592 latin2",
		charmap.Windows1250:       "windows1250 cp1250",
		charmap.KOI8R:             "koi8r",
		charmap.CodePage437:       "IBM437",
		nil:                       "EBCDIC EUC-TW ISO-2022-KR",
	} {
		for name := range strings.FieldsSeq(names) {
			got := encodingNamed(name)
			if got != want {
				t.Errorf("%s is %v, not %v", name, got, want)
			}
		}
	}
}

// The files are all those of the reference material that are not UTF-8.
func TestRealRecordsReadRight(t *testing.T) {
	for _, c := range []struct {
		file, text  string
		isAmbiguous bool
	}{
		{"other/tygem-korean.gib", "시간승", true},
		{"other/tygem-chinese-handicap5.gib", "黑方棋手", false},
		{"other/wbaduk-old-form.ngf", "李载雄", false},
		{"varied/nihonkiin-sjis-no-ca.sgf", "PB[申眞ソ]", true},
		{"varied/sjis-ca-after-text.sgf", "井山 裕太", false},
		{"varied/gb2312.sgf", "柯洁", false},
		{"varied/euc-kr.sgf", "이세돌", false},
		{"varied/utf16le-bom.sgf", "GM[1]", false},
	} {
		data, err := os.ReadFile("../../../shared/sgf/" + c.file)
		if err != nil && os.Getenv("CI") != "true" {
			t.Skip("needs the reference material in ../shared")
		}
		text, warnings := decoded(string(data), "")
		if !strings.Contains(text, c.text) || (len(warnings) > 0) != c.isAmbiguous {
			t.Errorf("%s gives %.300q, %v and %v", c.file, text, warnings, err)
		}
	}
}
