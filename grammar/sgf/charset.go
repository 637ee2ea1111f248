package sgf

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	utf "golang.org/x/text/encoding/unicode"

	"gobantex/grammar"
)

// A charset is an encoding with the characters that are frequent in its language:
// function words, names and Go terms. It is how an undeclared one is recognised.
type charset struct {
	names    string
	encoding encoding.Encoding
	frequent string
}

const (
	sharedHan   = "一二三四五六七八九十段黑白棋手子目中大小人不上下有是在的了我你他好先後王李林金山田本日年月第局名天正石井高道三文明光"
	frequentJa  = sharedHan + "黒碁勝負戦番期因坊聖院秀策栄治藤木村川武宮依羽根張趙呉清源裕太郎加坂橋宇雄直樹挑決予選押半分時間関西東京杯竜表示能悪"
	frequentZh  = sharedHan + "这个们来为说国时要就出会可也对生能而那得于着之过发后作里用行所然家种事成方多经么去法学如都同现当没动面起看定还进胜负围赛届杯战贴劫活死陈刘张杨赵周吴马常古力柯洁聂卫平昊世界冠军轮应该错误试测语言汉"
	frequentTw  = sharedHan + "這個們來為說國時要就出會可也對生能而那得於著之過發作裡用行所然家種事成方多經麼去法學如都同現當沒動面起看定還進勝負圍賽屆盃戰貼劫活死陳劉張楊趙周吳馬俊勳海峰元世界冠軍輪應該錯誤試測語言漢台灣"
	frequentKo  = "이다의는에을를가한하고지서기로사은도리자어시수대일인나있그정아적것해게부으들전국상보제라만주스요니습흑백승패단집반불계바둑김박최조창호세돌훈현신진유혁결선배회차장년월덤초읽분좋악안녕글말"
	latin1Names = "iso88591 latin1 l1 windows1252 cp1252 ansi ascii usascii iso885915 western"
)

var charsets = []charset{
	{latin1Names, charmap.Windows1252, ""},
	{"gbk gb2312 gb18030 cp936 euccn chinese gb231280", simplifiedchinese.GB18030, frequentZh},
	{"shiftjis sjis mskanji cp932 windows31j xsjis ms932", japanese.ShiftJIS, frequentJa},
	{"euckr cp949 ksc5601 ksc56011987 uhc korean", korean.EUCKR, frequentKo},
	{"big5 cp950 big5hkscs", traditionalchinese.Big5, frequentTw},
	{"eucjp xeucjp", japanese.EUCJP, frequentJa},
}

// declarable are the encodings that are read when named, but never guessed.
var declarable = []charset{
	{"utf8 utf16 utf16le utf16be unicode", utf.UTF8, ""},
	{"iso88592 latin2", charmap.ISO8859_2, ""},
	{"windows1250 cp1250", charmap.Windows1250, ""},
	{"windows1251 cp1251", charmap.Windows1251, ""},
	{"koi8r", charmap.KOI8R, ""},
}

func findCharset(name string) *charset {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	for _, list := range [][]charset{charsets, declarable} {
		for i := range list {
			if strings.Contains(" "+list[i].names+" ", " "+name+" ") {
				return &list[i]
			}
		}
	}
	return nil
}

func (c *charset) decode(data string) string {
	text, _ := c.encoding.NewDecoder().String(data) // bad bytes become U+FFFD, not errors
	return text
}

// decode converts a whole file before it is parsed, since the second byte of a
// Shift_JIS, GBK or Big5 character may be that of "\" or "]".
func decode(name, data, asked string, report func(grammar.Diagnostic)) *grammar.Source {
	source := &grammar.Source{Name: name}
	switch {
	case strings.HasPrefix(data, "\xff\xfe") || strings.HasPrefix(data, "\xfe\xff") || strings.HasPrefix(data, "(\x00"):
		source.Text, _ = utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().String(data)
		return source
	case strings.HasPrefix(data, "\x00("):
		source.Text, _ = utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder().String(data)
		return source
	case utf8.ValidString(data):
		source.Text = data
		return source
	}
	warn := func(message string) {
		at := max(0, strings.Index(source.Text, "CA["))
		report(grammar.SGFCharset.At(grammar.Span{Source: source, Start: at, End: at}, message).
			WithFix("if its text is wrong, name the encoding with the option charset"))
	}
	declared := asked
	if _, rest, found := strings.Cut(data, "CA["); found && (asked == "" || asked == "auto") {
		declared, _, _ = strings.Cut(rest, "]")
	}
	named := findCharset(declared)
	switch {
	case declared == "" || declared == "auto":
		source.Text = guess(data).decode(data)
	case named == nil:
		source.Text = charsets[0].decode(data)
		warn("the encoding " + grammar.Quote(declared) + " is unknown, so the record is read as Latin-1")
	case declared == asked:
		source.Text = named.decode(data)
	default:
		best := guess(data)
		if best == named || !best.isClearlyBetter(named, data) {
			source.Text = named.decode(data)
			break
		}
		source.Text = best.decode(data)
		if best.frequent != "" || named.frequent != "" {
			warn("the record says that it is in " + declared + ", but it is read as " + strings.Fields(best.names)[0])
		}
	}
	return source
}

func (c *charset) isClearlyBetter(declared *charset, data string) bool {
	score := declared.score(data)
	if declared.frequent == "" && declared != &charsets[0] && declared.encoding != utf.UTF8 {
		return false // we cannot judge these alphabets
	}
	margin, evidence := 0.3, 0
	for _, b := range []byte(data) {
		evidence += int(b >> 7)
	}
	if evidence < 20 {
		margin = 0.6 // a name or two says little
	}
	return c.score(data) > score+margin || score < 0 && c.score(data) > score
}

func guess(data string) *charset {
	best, bestScore := &charsets[0], charsets[0].score(data)
	for i := range charsets {
		if score := charsets[i].score(data); score > bestScore {
			best, bestScore = &charsets[i], score
		}
	}
	return best
}

// score rates how much data looks like text in c, from below 0 up to 1.
func (c *charset) score(data string) float64 {
	const sample = 1 << 20
	text := []rune(c.decode(data[:min(len(data), sample)]))
	sum, n := 0.0, 0.0
	isLatin := func(i int) bool { return 0 <= i && i < len(text) && text[i] < 0x80 && unicode.IsLetter(text[i]) }
	for i, r := range text {
		if r < 0x80 {
			continue
		}
		inWord := isLatin(i-1) || isLatin(i+1)
		n++
		switch {
		case r == utf8.RuneError || unicode.In(r, unicode.Co, unicode.Cc):
			sum -= 2
		case c.frequent == "" && (c.encoding == utf.UTF8 || inWord && (unicode.IsLetter(r) || r == '’')):
			sum += 0.8
		case c.frequent == "":
			if i > 0 && text[i-1] < 0x80 && i+1 < len(text) && text[i+1] < 0x80 {
				sum += 0.8 // alone among ASCII, as no two-byte character is
			}
		case strings.ContainsRune(c.frequent, r), c.frequent == frequentJa && 'ぁ' <= r && r <= 'ー':
			sum++
		case inWord || '｡' <= r && r <= 'ﾟ':
		case c.frequent == frequentKo && !unicode.Is(unicode.Hangul, r):
			sum += 0.1
		default:
			sum += 0.3
		}
	}
	return sum / max(n, 1)
}
