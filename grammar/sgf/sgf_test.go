package sgf

import (
	"bufio"
	"slices"
	"strings"
	"testing"

	"gobantex/grammar"
)

// canonical writes the games of a file as regular SGF, and then its diagnostics.
func canonical(data string, options Options) string {
	var out, problems strings.Builder
	var write func(n *Node)
	write = func(n *Node) {
		out.WriteByte(';')
		for _, p := range n.Properties {
			if p.Name != Edges { // the search for shapes tests those
				out.WriteString(p.Name + "[" + strings.Join(p.Values, "][") + "]")
			}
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
		"truncated in a value": {"(;B[aa];W[b", ` !sgf-syntax this record is truncated: it ends before the "]"`},
		"truncated in a name":  {"(;B[aa];W", " !sgf-syntax this record is truncated"},
		"empty":                {"", " !sgf-syntax this is not an SGF file: it is empty"},
		"another format":       {"%PDF-1.5", " !sgf-syntax this is not an SGF file: it looks like a PDF"},
		"spelt line ends":      {`(;GM[1]\r\nC[a\r\nb\\n]\r\n;B[pd]\n)`, "(;GM[1]C[a\nb\\\\n];B[pd])"},
		"a stray line":         {"(;B[aa]\n--- (2) ---\n;W[bb])", "(;B[aa];W[bb]) !sgf-content this text is no part"},
		"no last parenthesis":  {"(;AB[cc]PL[B]\n", `(;AB[cc]PL[B]) !sgf-content this game lacks its last ")"`},
		"two lacking":          {"(;B[aa](;W[bb]", " !sgf-syntax this record is truncated"},
		"cut before a game":    {"(;SZ[9];B[aa]\n(;SZ[9];B[bb])(;B[cc])", "(;SZ[9];B[aa])(;SZ[9];B[bb])(;B[cc]) !sgf-content this game lacks"},
		"cut in a move":        {"(;B[aa])(;B[aa];W[b\n(;GM[1];B[cc])", "(;B[aa])(;GM[1];B[cc]) !sgf-syntax this record is truncated"},
		"cut in a comment":     {"(;C[so\n(;DT[x]PB[y];B[cc])", "(;DT[x]PB[y];B[cc]) !sgf-syntax this record is truncated"},
		"SGF in a comment":     {`(;C[try (;SZ[9\])];B[cc])`, `(;C[try (;SZ[9\])];B[cc])`},
		"a size in a branch":   {"(;(;SZ[9]AB[aa])(;SZ[9]AB[bb]))", "(;(;SZ[9]AB[aa])(;SZ[9]AB[bb]))"},
		"implied handicap":     {"(;SZ[9]HA[5];W[aa])", "(;SZ[9]HA[5]AB[gc][cg][cc][gg][ee];W[aa])"},
		"CA of each game":      {"(;CA[ISO-8859-15]PB[C\xbdur \xa4])(;CA[koi8r]PB[\xe9])(;CA[UTF-8]PB[é])", "(;CA[ISO-8859-15]PB[Cœur €])(;CA[koi8r]PB[И])(;CA[UTF-8]PB[é])"},
		"ISO-2022-JP":          {"(;CA[ISO-2022-JP]PB[\x1b$B9u\x1b(B])", "(;CA[ISO-2022-JP]PB[黒])"},
		"no header":            {"$$ +---+\n$$ | X . . |\n$$ +---+", "(;SZ[3:1]VW[aa:ca]AB[aa])"},
		"odd rows":             {"$$5\n$$ %%%%\n$$ % * ?\n$$ - é X\n$$ | O", "(;SZ[5:5]VW[aa:bc]_U[aa][ba]AB[bb]AW[ac]) !sgf-content this row has a symbol"},
		"moves in the title":   {"$$Wm11 13, 15 at 11\n$$ +--\n$$ | 1 2", "(;SZ[19:19]PL[W]GN[13, 15 at 11]FG[0:13, 15 at 11]VW[aa:ba];W[aa]MN[11];B[ba]MN[12];W[aa]MN[13];W[aa]MN[15])"},
		"junk":                 {"(;B[aa] 12] ;W[bb])", " !sgf-syntax expected a property"},
		"unknown encoding":     {"(;CA[EBCDIC]PB[\xe9])", "(;CA[EBCDIC]PB[é]) !sgf-charset"},
		"UTF-8, whatever CA":   {"(;CA[GBK]PB[é])", "(;CA[GBK]PB[é])"},
		"diagram with edges":   {"$$W\n$$ +---+\n$$ |X 1 .|\n$$ |. a C|\n$$ {LN A1 3:1}\n", "(;SZ[3:3]PL[W]VW[aa:cb]AB[aa];W[ba]MN[1]LB[bb:a]CR[cb]LN[ac:ca])"},
		"centred diagrams":     {"[go]$$ T\n$$ O _[/go]\ntext\n$$5\n$$ Z", "(;SZ[19:19]GN[T]FG[0:T]VW[ij:jj]AW[ij]_[jj])(;SZ[5:5]VW[cc:cc]AB[cc]MA[cc])"},
		"oversized diagram":    {"$$2\n$$ . . X", "(;SZ[3:2]VW[aa:ca]AB[ca]) !sgf-content this diagram is larger"},
	} {
		if got := canonical(c[0], Options{}); got != c[1] && (!strings.Contains(c[1], "!") || !strings.HasPrefix(got, c[1])) {
			t.Errorf("%s: got %s, want %s", kind, got, c[1])
		}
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
	f.Add("$$Wc9m11 13 at 11, 14 at a\n$$ +-----\n$$ | X 1 a _\n$$ | @ 0 . C |\n$$ {AR A1 2:2}\n$$ [a|b]")
	f.Add(gnuGoBoard)
	f.Fuzz(func(t *testing.T, data string) {
		for g := range Read("f", data, Options{Syntax: "sensei"}, func(d grammar.Diagnostic) { d.Format(false) }) {
			if g.Root.Get("SZ") == nil {
				t.Error("a diagram has no size")
			}
		}
	})
}
