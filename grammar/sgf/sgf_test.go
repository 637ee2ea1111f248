package sgf

import (
	"bufio"
	"slices"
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

// canonical writes the games of a file as regular SGF, and then its diagnostics.
func canonical(data string, options Options) string {
	var out, problems strings.Builder
	var write func(n *Node)
	write = func(n *Node) {
		out.WriteByte(';')
		for _, p := range n.Properties {
			out.WriteString(p.Name + "[" + strings.Join(p.Values, "][") + "]")
		}
		if n.Child != nil && n.Child.Sibling == nil {
			write(n.Child)
			return
		}
		for child := range n.Children() {
			out.WriteByte('(')
			write(child)
			out.WriteByte(')')
		}
	}
	for g := range Read("f", data, options, func(d grammar.Diagnostic) { problems.WriteString(" !" + string(d.Code) + " " + d.Message) }) {
		out.WriteByte('(')
		write(g.Root)
		out.WriteByte(')')
	}
	return out.String() + problems.String()
}

func TestRecordsAsProgramsWriteThem(t *testing.T) {
	for kind, c := range map[string][2]string{
		"long names":           {"(;SiZe[9]AddBlack[aa];Black[bb]Comment[x])", "(;SZ[9]AB[aa];B[bb]C[x])"},
		"no semicolon":         {"(SZ[9];B[aa]W[bb](B[cc])(B[dd]))", "(;SZ[9];B[aa];W[bb](;B[cc])(;B[dd]))"},
		"text around":          {"From: me (a fan)\n\xef\xbb\xbf( ;B[aa] ))\nbye (;W[])", "(;B[aa])(;W[])"},
		"a parenthesis a move": {"(;" + strings.Repeat("(;B[aa]", 900) + strings.Repeat(")", 901), "(;" + strings.Repeat(";B[aa]", 900) + ")"},
		"brackets in text":     {"(;C[kim [3d]: hi \\] \\\\];B[aa])", "(;C[kim [3d]: hi \\] \\\\];B[aa])"},
		"lists":                {"(;AB[aa]\r\n [bb:cc]VW[])", "(;AB[aa][bb:cc]VW[])"},
		"moves after the end":  {"(;B[aa]);W[bb])", "(;B[aa]) !sgf-content these stones stand outside"},
		"a swallowed move":     {"(;C[x;W[bb];B[aa])", "(;C[x;W[bb];B[aa]) !sgf-content this move is read as part"},
		"parentheses before":   {"Kim (W [3d]) wins (;-) (;B[aa])", "(;B[aa])"},
		"a variation cut off":  {"(;B[aa](;W[bb]))(;W[cc]))", `(;B[aa];W[bb])(;W[cc]) !sgf-content this ")" closes nothing`},
		"truncated in a value": {"(;B[aa];W[b", ` !sgf-syntax this record is truncated: the file ends before the "]"`},
		"truncated in a name":  {"(;B[aa];W", " !sgf-syntax this record is truncated"},
		"empty":                {"", " !sgf-syntax this is not an SGF file: it is empty"},
		"another format":       {"\\HS\n\\[GAMEBLACKNAME=x\\]", " !sgf-syntax this is not an SGF file: it looks like a Tygem"},
		"junk":                 {"(;B[aa] 12 ;W[bb])", " !sgf-syntax expected a property"},
		"unknown encoding":     {"(;CA[EBCDIC]PB[\xe9])", "(;CA[EBCDIC]PB[é]) !sgf-charset"},
		"UTF-8, whatever CA":   {"(;CA[GBK]PB[é])", "(;CA[GBK]PB[é])"},
		"diagram with edges":   {"$$W\n$$ +---+\n$$ |X 1 .|\n$$ |. a C|\n$$ {LN A1 3:1}\n", "(;SZ[3:3]PL[W]VW[aa:cb]AB[aa];W[ba]MN[1]LB[bb:a]CR[cb]LN[ac:ca])"},
		"centred diagrams":     {"[go]$$ T\n$$ O _[/go]\ntext\n$$5\n$$ Z\n$$ ?", "(;SZ[19:19]GN[T]FG[0:T]VW[ij:jj]AW[ij]_[jj])(;SZ[5:5]VW[cc:cc]AB[cc]MA[cc]) !sgf-content"},
		"oversized diagram":    {"$$2\n$$ . . X", "(;SZ[3:2]VW[aa:ca]AB[ca]) !sgf-content this diagram is larger"},
	} {
		if got := canonical(c[0], Options{}); got != c[1] && (!strings.Contains(c[1], "!") || !strings.HasPrefix(got, c[1])) {
			t.Errorf("%s: got %s, want %s", kind, got, c[1])
		}
	}
}

func TestEncodings(t *testing.T) {
	for _, c := range []struct {
		name, text string
		encoding   encoding.Encoding
	}{
		{"ISO-8859-1", "PB[José Müller]C[Très bien joué, à mon avis.]", charmap.ISO8859_1},
		{"GB2312", "PB[柯洁]PW[古力]C[这是黑棋的胜负手。]", simplifiedchinese.GBK},
		{"Big5", "PB[周俊勳]PW[林海峰]C[這是黑棋的勝負手，成功]", traditionalchinese.Big5},
		{"Shift_JIS", "PB[本因坊秀策]C[これは耳赤の一手です。図表]", japanese.ShiftJIS}, // 表 ends in the byte of "\"
		{"euc-jp", "PB[本因坊秀策]C[これは耳赤の一手です。]", japanese.EUCJP},
		{"EUC-KR", "PB[이창호]PW[이세돌]C[흑의 승부수입니다.]", korean.EUCKR},
		{"UTF-16", "PB[이창호]", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"UTF-16", "PB[柯洁]", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
	} {
		for how, record := range map[string]string{
			"right": "(;CA[" + c.name + "]" + c.text + ")", "late": "(;" + c.text + "CA[" + c.name + "])", "absent": "(;" + c.text + ")",
			"UTF-8": "(;CA[UTF-8]" + c.text + ")", "Latin-1": "(;CA[latin1]" + c.text + ")", "GBK": "(;CA[GBK]" + c.text + ")",
		} {
			data, err := c.encoding.NewEncoder().String(record)
			if got := canonical(data, Options{}); err != nil || !strings.HasPrefix(got, record) {
				t.Errorf("%s with CA %s: got %s (%v)", c.name, how, got, err)
			}
		}
	}
	if got := canonical("(;CA[latin1]PB[\xc8\xe2\xe0\xed])", Options{Charset: "Windows 1251"}); !strings.Contains(got, "Иван") {
		t.Errorf("the option must beat CA; got %s", got)
	}
}

func TestText(t *testing.T) {
	if got := Text("a\\]b\\\r\nc\\\\"); got != `a]bc\` {
		t.Errorf("got %q", got)
	}
}

func TestSplitGames(t *testing.T) {
	game := `(;C[a (;) \] )](;B[aa])(;B[bb]))` + "\n"
	scanner := bufio.NewScanner(strings.NewReader(strings.Repeat(game, 5)))
	scanner.Split(SplitGames(len(game) + 1))
	var got []string
	for scanner.Scan() {
		got = append(got, scanner.Text())
	}
	if want := []string{game + game, game + game, game}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// FuzzRead checks that what was read once reads the same when written regularly.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{"(;SZ[9]AB[aa:cc];B[dd]C[x\\]](;W[])(W[tt]))", "(;CA[sjis]PB[\x83\x5c])", "\xff\xfe(\x00;\x00)\x00", "((;)(;B[aa]))"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		once := canonical(data, Options{Syntax: "sgf"})
		if once == "" {
			t.Error("neither a game nor a diagnostic")
		}
		if twice := canonical(once, Options{Syntax: "sgf"}); !strings.Contains(once, " !") && twice != once {
			t.Errorf("%q became %q", once, twice)
		}
	})
}

func FuzzSensei(f *testing.F) {
	f.Add("$$Wc9m11 Title\n$$ +-----\n$$ | X 1 a _\n$$ | @ 0 . C |\n$$ {AR A1 2:2}\n$$ [a|b]")
	f.Fuzz(func(t *testing.T, data string) {
		for g := range Read("f", data, Options{Syntax: "sensei"}, func(d grammar.Diagnostic) { d.Format(false) }) {
			if g.Root.Get("SZ") == nil {
				t.Error("a diagram has no size")
			}
		}
	})
}
