package main

import (
	"cmp"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

const lspBook = `\documentclass{book}\usepackage{pgf-go}
\pgfgodefineprofile{mine}{goban = {5}}\pgfgodefinemark{star}{\fill circle (1);}
\pgfgodefinesgf{game}{games/g.sgf}
\newcommand\corner{A1, B1}
\newcommand\prob[2][]{\begin{goban}[#1]\stones[b]{#2}\end{goban}}
\pgfgoset{goban = 5}
\begin{document}\input{parts/one}\pgfgoview{first}{A1}\end{document}
`

const lspChapter = "😀 é \\begin{goban}[name = first, label = {at = north}, profile = mine]\r\n" +
	"  \\stones[b]{\\corner, C1:3} \\moves{D4 -| E5}\\marks[star]{A1}\r\n\\end{goban}\r\n" +
	"\\prob[resume = first]{E1}\r\n\\begin{goban}\\sgf[variation = 2]{game}\\end{goban}\r\n\\sgfdiagrams{games/g.sgf}\r\n"

const chapter = "parts/one.tex"

// openChapter has the chapter on disk empty, so that all comes from the buffer.
func openChapter(t *testing.T, client string) *editor {
	return openChapterWith(t, client, capabilities)
}

func openChapterWith(t *testing.T, client, capabilities string) *editor {
	t.Parallel()
	p := newProject(t)
	p.write("another.tex", document("", "Nothing."))
	p.write("book.tex", "\ufeff"+lspBook)
	p.write("games/g.sgf", "(;SZ[5];B[cc](;W[bb])(;W[dd]C[Better.];B[dc]TR[aa]))")
	p.write(chapter, "")
	e := connectEditor(p, "gobantex")
	e.initialize(client, capabilities)
	e.open(chapter, lspChapter)
	return e
}

type codeAction struct {
	Title string
	Edit  workspaceEdit
}

func (e *editor) act(place, title string) {
	e.Helper()
	actions := resultOf[[]codeAction](e, e.ask("textDocument/codeAction", e.at(chapter, place)))
	i := slices.IndexFunc(actions, func(a codeAction) bool { return a.Title == title })
	if i < 0 {
		e.Fatalf("at %s there is no action %q among %v", place, title, actions)
	}
	e.apply(actions[i].Edit)
	e.settle(chapter)
}

func (e *editor) hover(name, place string) string {
	type hover struct{ Contents struct{ Value string } }
	return resultOf[hover](e, e.ask("textDocument/hover", e.at(name, place))).Contents.Value
}

func (e *editor) completions(name, place string) []string {
	var labels []string
	for _, item := range resultOf[[]struct{ Label string }](e, e.ask("textDocument/completion", e.at(name, place))) {
		labels = append(labels, item.Label)
	}
	return labels
}

func TestEachReplacementIsAQuickFix(t *testing.T) {
	e := openChapter(t, "")
	for _, c := range []struct{ right, wrong, covered, title string }{
		{"name = first", "namee = first", "namee", "Write name"},
		{"north", "nort", "nort", "Write north"},
		{"label = {at = north}", "at = {north}", "at", "Write hoshi = {at = north}"},
		{"C1:3", "c1:3", "c1:3", "Write C1:3"},
		{"profile = mine", "profile = mien", "mien", "Write mine"},
		{"resume = first", "resume = frist", "frist", "Write first"},
		{`\stones[b]{\corner`, `\stone[b]{\corner`, "", `Write \stones`},
	} {
		e.replace(chapter, c.right, c.wrong)
		e.settle(chapter)
		problem := e.problems(chapter)[0]
		if got := e.covered(location{e.uri(chapter), problem.Range}); c.covered != "" && got != chapter+": "+c.covered {
			t.Errorf("the diagnostic of %s covers %q", c.wrong, got)
		}
		text := e.text(chapter)
		start := offsetIn(text, problem.Range.Start)
		e.act(text[:start]+"|", c.title)
		e.replace(chapter, strings.Replace(c.right, "label", "hoshi", 1), c.right)
		if e.text(chapter) != lspChapter {
			t.Fatalf("the fix of %s gives %q", c.wrong, e.text(chapter))
		}
	}
}

func TestDiagnosticsHaveTheirTrailAndFollowTheDisk(t *testing.T) {
	e := openChapter(t, "")
	if problems := e.problems(chapter); len(problems) > 0 {
		t.Fatal(problems)
	}
	e.replace(chapter, `\moves{D4`, `\moves{C2, D4`)
	e.settle(chapter)
	const hint = 4
	if problems := e.problems(chapter); len(problems) != 1 || problems[0].Severity != hint {
		t.Errorf("a move on a stone gives %v", problems)
	}
	e.replace(chapter, "C2, ", "")

	e.edit("book.tex", "A1, B1", "A1, B 1")
	e.await("the saved main file counts", func() bool { return len(e.problems("book.tex")) > 0 })
	problem := e.problems("book.tex")[0]
	e.expect(e.covered(location{e.uri("book.tex"), problem.Range})+e.covered(problem.RelatedInformation[0].Location), "B 1"+chapter+`: \corner`)
	e.edit("book.tex", "B 1", "B1")
	e.await("the diagnostic goes", func() bool { return len(e.problems("book.tex"))+len(e.problems(chapter)) == 0 })

	must(t, os.Remove(e.path("games/g.sgf")))
	e.await("the record is missed", func() bool { return len(e.problems(chapter)) > 0 })
	e.write("games/g.sgf", "(;SZ[5](;B[aa])(;B[bb]))")
	e.await("the new record is read", func() bool { return len(e.problems(chapter)) == 0 })
}

func TestAChapterFindsItsMainFile(t *testing.T) {
	t.Parallel()
	const board = `\begin{goban}\stone[b]{\point}\end{goban}`
	p := newProject(t)
	for _, name := range []string{"a", "b"} {
		p.write("mains/"+name+".tex", document(dialect+`\usepackage{subfiles}\def\point{`+strings.ToUpper(name)+`1}\pgfgoset{goban = 2}`, `\input{../told}\subfile{../sub}`))
	}
	e := startEditor(p, "gobantex")
	e.open("told.tex", "% !TEX root = mains/b.tex\n"+board)
	e.expect(e.hover("told.tex", `\beg|in{goban}`), " 1 . X\n")
	e.open("sub.tex", document(`\documentclass[mains/a]{subfiles}`, board))
	e.expect(e.hover("sub.tex", `\beg|in{goban}`), " 1 X .\n")
}

func TestHoverShowsBoardsItemsAndKeys(t *testing.T) {
	e := openChapter(t, "Neovim")
	for place, want := range map[string]string{
		`\be|gin{goban}[name`: "```text\n 5  .  .  .  . 3X\n 4  .  .  . 1X 2O\n",
		`\pr|ob`:              " 1 X X X . X\n",
		`\sgfdia|grams`:       " 4  . 2O  .  .  .\n 3  .  . 1X",
		`\sg|f[`:              "1X 3X",
		`C1|:3`:               " 3 . . 3 . .\n 2 . . 2 . .\n 1 X X 1 . .\n   A B C D E\n```\n\nC1, C2, C3",
		`{\cor|ner`:           "A1, B1",
		`a|t = north`:         "adds sides",
		`res|ume`:             "starts from the stones of an earlier board",
	} {
		e.expect(e.hover(chapter, place), want)
	}
	if text := e.hover(chapter, "😀| é"); text != "" {
		t.Errorf("prose has the hover %q", text)
	}
}

func TestVSCodeGetsAPictureThatFitsItsHover(t *testing.T) {
	e := openChapter(t, "Visual Studio Code")
	e.replace(chapter, `\sgfdiagrams`, `\begin{goban}[19, label]\moves{A:M}\end{goban}\begin{goban}[21]\moves{*}\end{goban}\sgfdiagrams`)
	if crowded := e.hover(chapter, `\beg|in{goban}[21`); len(crowded) > 100_000 || !strings.HasPrefix(crowded, "![board](data:image/") {
		t.Errorf("a crowded board has %d characters, from %.40s", len(crowded), crowded)
	}
	markdown := e.hover(chapter, `\beg|in{goban}[19`)
	svg, err := base64.StdEncoding.DecodeString(strings.TrimSuffix(strings.TrimPrefix(markdown, "![board](data:image/svg+xml;base64,"), ")"))
	must(t, err)
	var size struct {
		Height int `xml:"height,attr"`
	}
	must(t, xml.Unmarshal(svg, &size))
	if len(markdown) > 100_000 || size.Height > 250 || size.Height < 150 {
		t.Errorf("the hover has %d characters, and is %d pixels high", len(markdown), size.Height)
	}
}

func TestCompletionOffersWhatFits(t *testing.T) {
	e := openChapter(t, "")
	for place, words := range map[string]string{
		`  \st|ones`:           "stones moves -pass",
		`\sgfd|iagrams`:        "sgfdiagrams pgfgoset -stones",
		`[na|me`:               "partial captures -at",
		`{a|t = north`:         "at columns -partial",
		`at = |north`:          "east all",
		`profile = m|ine`:      "mine book",
		`\marks[st|ar]`:        "star triangle",
		`\prob[res|ume`:        "partial",
		`resume = |first`:      "first -mine",
		`{ga|me}`:              "game games/g.sgf",
		`variation = |2`:       "1 2",
		`\stones[b]{\corner,|`: "-partial -game",
	} {
		labels := e.completions(chapter, place)
		for word := range strings.FieldsSeq(words) {
			if name, isUnwanted := strings.CutPrefix(word, "-"); slices.Contains(labels, name) == isUnwanted {
				t.Errorf("at %s, wrong about %s: %v", place, word, labels)
			}
		}
	}
}

func TestAHalfTypedBoardHasItsPictureAndCompletion(t *testing.T) {
	t.Parallel()
	e := startEditor(newProject(t), "gobantex")
	const rest = "\n\nText with [brackets].\n\\begin{goban}\\stones[w]{B2}\\end{goban}"
	for i, c := range []struct{ typed, place, offered string }{
		{"\\begin{goban}[2]\n\\stones[b]{A1, \n\\end{goban}", "", ""},
		{"\\begin{goban}[2, lab\n\\stones[b]{A1}\n\\end{goban}", "lab|", "label"},
		{"\\begin{goban}[2, label = {\n\\stones[b]{A1}\n\\end{goban}", "label = {|", "at"},
		{"\\begin{goban}[2]\n\\stones[b]{A1}\n\\marks[ % which?\n\\end{goban}", `\marks[|`, "triangle"},
		{"\\begin{goban}[2]\n\\stones[b]{A1}\n\\mo", `\mo|`, "moves"},
		{"\\begin{goban}[2]\\stones[b]{A1", "", ""},
		{"\\begin{goban}[2]\\stones[b]{A1}\\end{goban}\n\\pgfgoset{goban = {captures = ", "captures = |", "fade"},
	} {
		name := fmt.Sprint("half", i, ".tex")
		e.open(name, document(dialect, c.typed+rest))
		e.expect(e.hover(name, `\beg|in{goban}[2`), " 1 X .\n")
		e.expect(e.hover(name, `{B|2}`), "B2")
		if c.place != "" && !slices.Contains(e.completions(name, c.place), c.offered) || len(e.problems(name)) == 0 {
			t.Errorf("%q has no diagnostic, or %s is not offered", c.typed, c.offered)
		}
	}
}

func TestDefinitionsReferencesRenameAndSymbols(t *testing.T) {
	e := openChapter(t, "")
	for place, want := range map[string]string{
		"resume = fi|rst": chapter + ": first", "profile = mi|ne": "book.tex: mine", "[st|ar]": "book.tex: star", "{ga|me}": "book.tex: game",
		"{games/|g.sgf}": "games/g.sgf: ", `\cor|ner`: `book.tex: \corner`, `\pr|ob`: `book.tex: \prob`,
	} {
		if found := resultOf[[]location](e, e.ask("textDocument/definition", e.at(chapter, place))); len(found) != 1 || e.covered(found[0]) != want {
			t.Errorf("%s is defined at %v, not at %s", place, found, want)
		}
	}
	var uses []string
	for _, l := range resultOf[[]location](e, e.ask("textDocument/references", e.at(chapter, "name = fi|rst"))) {
		uses = append(uses, e.covered(l))
	}
	if want := []string{chapter + ": first", chapter + ": first", "book.tex: first"}; !slices.Equal(uses, want) {
		t.Errorf("the references are %q", uses)
	}
	e.open("book.tex", lspBook)
	e.apply(resultOf[workspaceEdit](e, e.ask("textDocument/rename", e.at(chapter, "resume = fi|rst"))))
	if got, want := e.text(chapter)+e.text("book.tex"), strings.ReplaceAll(lspChapter+lspBook, "first", "renamed"); got != want {
		t.Errorf("renaming gives %s", got)
	}
	symbols := resultOf[[]struct{ Name, Detail string }](e, e.ask("textDocument/documentSymbol", e.at(chapter, "|")))
	if got, want := fmt.Sprint(symbols), "[{renamed 5x5} {Board 2 5x5} {Board 3 5x5} {Board 4 Diagram 1 (1–2)}]"; got != want {
		t.Errorf("the symbols are %s", got)
	}
}

func TestActionsRewriteListsAndRecords(t *testing.T) {
	e := openChapter(t, "")
	e.act("{D|4 -", "Write the list out")
	e.expect(e.text(chapter), `\moves{D4, E4, E5}`)
	e.replace(chapter, "D4, E4, E5", "E5, E4, E3, pass, D4")
	e.act("E|5, E4", "Compress the list")
	e.expect(e.text(chapter), `\moves{E5:3, pass, D4}`)
	e.replace(chapter, "{E1}", "{D1, E2, E1, D2}")
	e.act("D1,| E2", "Compress the list")
	e.expect(e.text(chapter), `{D1:E2}`)
	e.act(`\sg|f[`, `Turn \sgf into editable source`)
	e.expect(e.text(chapter), "\\begin{goban}\\moves{C3, D2, D3}\r\n\\marks[triangle]{A5}\\end{goban}")
	e.write("games/taken.sgf", "(;SZ[5];B[be];W[ae];B[ad];W[cc])")
	e.replace(chapter, `\sgfdiagrams`, `\begin{goban}[captures]\sgf{games/taken}\end{goban}\sgfdiagrams`)
	e.act(`\sg|f{games/taken`, `Turn \sgf into editable source`)
	e.expect(e.text(chapter), `[captures]\moves{B1, A1, A2, C3}\end{goban}`)
}

func TestTheServerIsSilentAboutOtherDocuments(t *testing.T) {
	t.Parallel()
	e := startEditor(newProject(t), "gobantex")
	e.open("a.tex", document("", `\input{missing}\def\x{1}\x \st{`))
	if problems, labels := e.problems("a.tex"), e.completions("a.tex", `\st|`); problems != nil || labels != nil {
		t.Errorf("got %v and %v", problems, labels)
	}
}

func TestNoMessageEndsTheServer(t *testing.T) {
	e := openChapter(t, "")
	for _, body := range []string{"", "{", "[]", "null", `{"id": 7}`, `{"jsonrpc": "2.0", "id": 8, "result": 1}`, "\xff"} {
		e.send(body)
	}
	for _, method := range []string{"textDocument/didChange", "textDocument/didOpen", "textDocument/hover", "$/cancelRequest", "nothing", "gobantex/cursor"} {
		for _, parameters := range []string{"1", "null", "{}", `{"textDocument": {"uri": 3}}`} {
			e.tell(method, parameters)
			e.ask(method, parameters)
		}
	}
	e.ask("textDocument/completion", fmt.Sprintf(`{"textDocument": {"uri": %q}, "position": {"line": 900, "character": 900}}`, e.uri(chapter)))
	e.expect(e.hover(chapter, "C1|:3"), "C1, C2, C3")
	e.ask("shutdown", "null")
	e.tell("exit", "null")
	must(t, e.server.Wait())
}

func TestANewerChangeOvertakesAnOlderRun(t *testing.T) {
	e := openChapter(t, "")
	e.replace(chapter, "😀", `\foreach \i in {1, ..., 9000}{\begin{goban}[19]\stones{*, ?}\end{goban}}`)
	e.replace(chapter, `\foreach \i in {1, ..., 9000}{\begin{goban}[19]\stones{*, ?}\end{goban}}`, "")
	e.settle(chapter)
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if versions := e.history; slices.Contains(versions, 2) || versions[len(versions)-1] != 3 {
		t.Errorf("there were diagnostics for the versions %v", versions)
	}
}

const neovimScript = `
dofile("settings.lua")
vim.cmd("filetype on | edit parts/one.tex")
local function await(what, holds) assert(vim.wait(60000, holds, 5), what) end
await("a diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
local problem = vim.diagnostic.get(0)[1]
print("covered: " .. vim.api.nvim_buf_get_text(0, problem.lnum, problem.col, problem.end_lnum, problem.end_col, {})[1])
vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
vim.lsp.buf.code_action({ apply = true, context = { only = { "quickfix" } } })
await("the fix", function() return #vim.diagnostic.get(0) == 0 end)
print(vim.api.nvim_get_current_line())
local hover = vim.lsp.buf_request_sync(0, "textDocument/hover", vim.lsp.util.make_position_params(0, "utf-16"), 60000)
print(select(2, next(hover)).result.contents.value)

local address
vim.ui.open = function(opened) address = opened end
vim.cmd("GobanPreview")
await("the preview", function() return address end)
print(address)
`

func TestNeovimWithTheSettingsOfInit(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	neovim := need(t, cmp.Or(os.Getenv("NEOVIM"), "nvim"))
	p.write("book.tex", document(dialect+`\pgfgoset{goban = 3}`, `\input{parts/one}`))
	p.write(chapter, "😀 \\begin{goban}\\stones[b]{A1, B 2}\\end{goban}\r\n")
	_, settings, _ := strings.Cut(p.run("gobantex", "init", "--editor", "neovim"), "\n\n")
	p.write("settings.lua", settings)
	p.write("test.lua", neovimScript)
	output := p.run("env", "XDG_STATE_HOME="+p.path("state"), neovim, "--clean", "--headless", "-n", "-l", "test.lua")
	p.expect(output, "covered: B 2", `😀 \begin{goban}\stones[b]{A1, B2}`, " 2 . 1 .", "http://127.0.0.1:")
}

func TestTheEditorKnowsMovesAndLabels(t *testing.T) {
	e := openChapter(t, "")
	e.act(`\sgfdia|grams`, `Turn \sgfdiagrams into editable source`)
	e.expect(e.text(chapter), "\\begin{pgfgolayout}[goban = {5, captures = keep, ", "\r\n    \\moves{C3, B4}\r\n")
	e.replace(chapter, `\prob[`, `\begin{goban}[kind = figure, ref = start, name = one]\moves{A1, B2}\end{goban}`+
		`\pgfgomove[board = one]{2} \pgfgoref{start} \sgfdiagrams[branch = {2, D2}]{game}\begin{goban}[resume = {one, to = 1}]\end{goban}\prob[`)
	e.expect(e.hover(chapter, `one]{|2}`), "Figure 1 (1–2)", "Move 2: white, B2")
	e.expect(e.hover(chapter, `\pgfgoref{st|art}`), "Figure 1 (1–2)", "2O")
	for place, want := range map[string]string{`one]{|2}`: "B2", "to = |1": "A1", `\pgfgoref{st|art}`: "start", "board = o|ne": "one"} {
		found := resultOf[[]location](e, e.ask("textDocument/definition", e.at(chapter, place)))
		if len(found) != 1 || e.covered(found[0]) != chapter+": "+want {
			t.Errorf("%s is defined at %v, not at %s", place, found, want)
		}
	}
	for place, want := range map[string]string{
		`\pgfgoref{|`: "start", "board = |": "one", "branch = {|": "2, D2", `one]{|2}`: "1", `\pgfgomove[|`: "words",
		"{one, |to": "to", `\begin{|goban}[kind`: "pgfgopassage", `\|pgfgoref`: "pgfgoref",
	} {
		got := e.completions(chapter, place)
		if !slices.Contains(got, want) {
			t.Errorf("at %s, %q is not among %q", place, want, got)
		}
	}
}
