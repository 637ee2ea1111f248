package sgf

import (
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
)

// This file recognises an encoding by the characters that are frequent in its language:
// function words, names and Go terms.

const (
	sharedHan  = "一二三四五六七八九十段黑白棋手子目中大小人不上下有是在的了我你他好先後王李林金山田本日年月第局名天正石井高道三文明光"
	frequentJa = sharedHan + "黒碁勝負戦番期因坊聖院秀策栄治藤木村川武宮依羽根張趙呉清源裕太郎加坂橋宇雄直樹挑決予選押半分時間関西東京杯竜表示能悪"
	frequentZh = sharedHan + "这个们来为说国时要就出会可也对生能而那得于着之过发后作里用行所然家种事成方多经么去法学如都同现当没动面起看定还进胜负围赛届杯战贴劫活死陈刘张杨赵周吴马常古力柯洁聂卫平昊世界冠军轮应该错误试测语言汉"
	frequentTw = sharedHan + "這個們來為說國時要就出會可也對生能而那得於著之過發作裡用行所然家種事成方多經麼去法學如都同現當沒動面起看定還進勝負圍賽屆盃戰貼劫活死陳劉張楊趙周吳馬俊勳海峰元世界冠軍輪應該錯誤試測語言漢台灣"
	frequentKo = "이다의는에을를가한하고지서기로사은도리자어시수대일인나있그정아적것해게부으들전국상보제라만주스요니습흑백승패단집반불계바둑김박최조창호세돌훈현신진유혁결선배회차장년월덤초읽분좋악안녕글말"
)

// guess returns the encoding in which data looks most like text.
func guess(data string) *charset {
	best, bestScore := latin1, latin1.score(data)
	for _, c := range guessable[1:] {
		if score := c.score(data); score > bestScore {
			best, bestScore = c, score
		}
	}
	return best
}

func (c *charset) isClearlyBetter(declared *charset, data string) bool {
	if declared.frequent == "" && declared != latin1 && declared.encoding != utf.UTF8 {
		return false // we cannot judge these alphabets
	}
	evidence := 0
	for _, b := range []byte(data) {
		evidence += int(b >> 7)
	}
	margin := 0.3
	if evidence < 20 {
		margin = 0.6 // a name or two says little
	}
	own, theirs := c.score(data), declared.score(data)
	return own > theirs+margin || theirs < 0 && own > theirs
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
