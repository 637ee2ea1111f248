package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
)

// This file has the finer points of the language server's answers. lsp_test.go has the book that they are about.

func TestACompletionReplacesWhatIsTyped(t *testing.T) {
	e := openChapter(t, "")
	e.replace(chapter, "resume = first", "resume = {first, marks}, opaque = true, sgf size = game")
	e.replace(chapter, `\sgfdiagrams`, `\pgfgoview{first}{A1}\pgfgoscore{b}\sgfdiagrams`)
	for place, want := range map[string]struct{ offered, replaced string }{
		`  \sto|nes`:          {"stones", "sto"},
		`\begin{go|ban}[name`: {"pgfgolayout", "go"},
		`{a|t = north`:        {"columns", "at"},
		`pro|file = mine`:     {"partial", "profile"},
		`at = no|rth`:         {"east", "north"},
		`{first, marks|}`:     {"territory", "marks"},
		`opaque = tr|ue`:      {"false", "true"},
		`size = ga|me`:        {"games/g.sgf", "game"},
		`\pgfgoview{fi|rst}`:  {"first", "first"},
		`\pgfgoscore{|b}`:     {"white", "b"},
	} {
		type item struct{ TextEdit textEdit }
		items := resultOf[[]item](e, e.ask("textDocument/completion", e.at(chapter, place)))
		i := slices.IndexFunc(items, func(it item) bool { return it.TextEdit.NewText == want.offered })
		if i < 0 || e.covered(location{e.uri(chapter), items[i].TextEdit.Range}) != chapter+": "+want.replaced {
			t.Errorf("at %s the edits are %v", place, items)
		}
	}
}

func TestAHoverCoversWhatItTellsOf(t *testing.T) {
	e := openChapter(t, "")
	e.replace(chapter, `\sgfdiagrams`, `\pgfgoview{first}{A1}\sgfdiagrams[step = 1]`)
	for place, want := range map[string]struct{ covered, text string }{
		`pro|file = `:        {"profile", "`profile` = name\n\nresets the look"},
		`{|at = north`:       {"at", "\n\nInitially: `none`"},
		`D4 -|| E5`:          {"D4 -| E5", "D4, E4, E5"},
		`\pgfgoview{fi|rst}`: {"first", "1X 2O"},
		`\sgfdia|grams`:      {`\sgfdiagrams`, "The first of 2 boards."},
	} {
		hover := resultOf[struct{ Range textRange }](e, e.ask("textDocument/hover", e.at(chapter, place)))
		got := e.covered(location{e.uri(chapter), hover.Range})
		if got != chapter+": "+want.covered {
			t.Errorf("the hover at %s covers %s", place, got)
		}
		e.expect(e.hover(chapter, place), want.text)
	}
}

func TestANameIsRenamedOnlyToAFreeAndPlainOne(t *testing.T) {
	e := openChapter(t, "")
	const more = `\def\n{2}\goban[name = other]\endgoban\goban[name = n\n]\endgoban\pgfgoview{n2}{A1}`
	e.replace(chapter, `\sgfdiagrams`, more+`\sgfdiagrams`)
	prepared := resultOf[textRange](e, e.ask("textDocument/prepareRename", e.at(chapter, "resume = fi|rst")))
	e.expect(e.covered(location{e.uri(chapter), prepared})+".", ": first.")
	for _, c := range []struct{ place, name, refusal string }{
		{"name = fi|rst", "other", "another board"},
		{"name = fi|rst", "a,b", "no comma"}, {"name = fi|rst", " ", "no comma"},
		{"{n|2}", "free", "a macro puts"},
	} {
		reply := e.ask("textDocument/rename", strings.Replace(e.at(chapter, c.place), "renamed", c.name, 1))
		if reply.Error == nil || !strings.Contains(reply.Error.Message, c.refusal) {
			t.Errorf("%+v gives %s and %v", c, reply.Result, reply.Error)
		}
	}
	withoutDeclaration := strings.Replace(e.at(chapter, "name = fi|rst"), "true", "false", 1)
	uses := resultOf[[]location](e, e.ask("textDocument/references", withoutDeclaration))
	if len(uses) != 2 {
		t.Errorf("the uses are %v", uses)
	}
}

func TestOnlyTheActionsThatFitAreOffered(t *testing.T) {
	e := openChapter(t, "")
	for _, c := range []struct{ place, only, want string }{
		{"{D|4 -", "", "Write the list out, Open the preview"},
		{"{D|4 -", `"refactor"`, "Write the list out"},
		{"{D|4 -", `"quickfix"`, ""},
		{`{\corner, C|1`, "", "Open the preview"},
		{`[star]{A|1}`, "", "Open the preview"},
		{"😀| é", "", ""},
	} {
		parameters := strings.Replace(e.at(chapter, c.place),
			`"diagnostics"`, `"only": [`+c.only+`], "diagnostics"`, 1)
		var titles []string
		for _, action := range resultOf[[]codeAction](e, e.ask("textDocument/codeAction", parameters)) {
			titles = append(titles, action.Title)
		}
		got := strings.Join(titles, ", ")
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestAClientThatKnowsVersionsGetsThemWithItsEdits(t *testing.T) {
	e := openChapterWith(t, "", `{"workspace": {"workspaceEdit": {"documentChanges": true}}}`)
	type change struct {
		TextDocument struct{ Version int }
		Edits        []struct{ NewText string }
	}
	edit := resultOf[struct{ DocumentChanges []change }](e,
		e.ask("textDocument/rename", e.at(chapter, "name = fi|rst")))
	got := fmt.Sprint(edit.DocumentChanges)
	if got != "[{{0} [{renamed}]} {{1} [{renamed} {renamed}]}]" {
		t.Errorf("the changes of the closed book and the open chapter are %s", got)
	}
}

func TestAProblemInAClosedFileAlsoShowsWhereTheOpenOneLeadsThere(t *testing.T) {
	e := openChapter(t, "")
	e.edit("book.tex", "A1, B1", "A1, b1")
	e.tell("workspace/didChangeWatchedFiles", fmt.Sprintf(`{"changes": [{"uri": %q, "type": 2}]}`, e.uri("book.tex")))
	e.settle(chapter)
	e.await("the chapter has the problem", func() bool { return len(e.problems(chapter)) == 1 })
	problem := e.problems(chapter)[0]
	e.expect(e.covered(location{e.uri(chapter), problem.Range}), `: \corner`)
	e.expect(e.covered(problem.RelatedInformation[0].Location), "book.tex: b1")
	e.expect(fmt.Sprint(problem.Severity, " ", problem.Code, problem.Message), "2 unknown-coordinate", "\nfix: ")
	e.tell("textDocument/didClose", fmt.Sprintf(`{"textDocument": {"uri": %q}}`, e.uri(chapter)))
	e.await("the problems go with the book", func() bool {
		return len(e.problems(chapter))+len(e.problems("book.tex")) == 0
	})
}

func TestThePreviewsQuestionsReachTheEditor(t *testing.T) {
	e := openChapter(t, "")
	command := fmt.Sprintf(`{"command": "gobantex.openPreview", "arguments": [%q]}`, e.uri(chapter))
	address := resultOf[string](e, e.ask("workspace/executeCommand", command))
	shown := func() location {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		return e.shown
	}
	if shown().URI != address || e.previewOf(chapter) != address {
		t.Errorf("the editor shows %v, and not %s", shown(), address)
	}
	e.post(address+"click", `{"board": 0, "names": ["C2"]}`)
	e.expect(e.covered(shown()), chapter+": C1:3")
	answer, status := e.post(address+"click", `{"board": 1, "tool": "black", "names": ["A5"]}`)
	if status != http.StatusOK {
		t.Fatal(answer)
	}
	e.expect(e.text(chapter), "{E1, A5}")
	e.tell("gobantex/cursor", e.at(chapter, `\sg|f[`))
	e.ask("nothing", "{}")
	state, _ := e.post(address+"state", "{}")
	e.expect(state, `"focus":2`)
}

func TestAClientGetsNothingThatItHasNotDeclared(t *testing.T) {
	e := openChapterWith(t, "Visual Studio Code", "{}")
	hover := resultOf[struct{ Contents struct{ Kind, Value string } }](e, e.ask("textDocument/hover", e.at(chapter, "C1|:3"))).Contents
	if hover.Kind != "plaintext" || strings.ContainsAny(hover.Value, "`!") || !strings.Contains(hover.Value, "C1, C2, C3") {
		t.Errorf("the hover is %+v", hover)
	}
	if keys := string(e.ask("textDocument/completion", e.at(chapter, "[na|me")).Result); strings.Contains(keys, "markdown") {
		t.Error("a key is documented in Markdown")
	}
	symbols := resultOf[[]struct{ Location location }](e, e.ask("textDocument/documentSymbol", e.at(chapter, "|é")))
	e.expect(e.covered(symbols[1].Location), `: \prob`)

	type command struct {
		Title, Command string
		Arguments      []json.RawMessage
	}
	offered := resultOf[[]command](e, e.ask("textDocument/codeAction", e.at(chapter, "D4 -|| E5")))[0]
	e.ask("workspace/executeCommand", fmt.Sprintf(`{"command": %q, "arguments": %s}`, offered.Command, asJSON(offered.Arguments)))
	e.expect(offered.Title+e.text(chapter), "Write the list out", `\moves{D4, E4, E5}`)
}

func TestRequestsAreRefusedBeforeInitializeAndAfterShutdown(t *testing.T) {
	t.Parallel()
	e := connectEditor(newProject(t), "gobantex")
	expectCode := func(method string, want int) {
		t.Helper()
		if reply := e.ask(method, `{"capabilities": {}}`); reply.Error == nil || reply.Error.Code != want {
			t.Errorf("%s gives %+v, want the code %d", method, reply.Error, want)
		}
	}
	e.open("early.tex", `\begin{goban}[nothing]\end{goban}`)
	expectCode("textDocument/hover", -32002)
	e.initialize("", capabilities)
	expectCode("initialize", -32600)
	if e.settle("early.tex"); e.problems("early.tex") != nil {
		t.Error("a notification before initialize has counted")
	}
	e.ask("shutdown", "null")
	expectCode("textDocument/hover", -32600)
	e.tell("exit", "null")
	must(t, e.server.Wait())
}

func TestRequestsReachBoardsThatNoEditHasTouched(t *testing.T) {
	e := openChapter(t, "")
	e.replace(chapter, "😀", "Some\r\nlines\r\nmore")
	e.expect(e.hover(chapter, "C1|:3"), "C1, C2, C3")
	e.expect(e.hover(chapter, `\end{go|ban}`+"\r\n\\prob"), " 3 ")
	e.expect(strings.Join(e.completions(chapter, "resume = f|irst"), " "), "first")
	e.act("D4 -|| E5", "Write the list out")
	e.expect(e.text(chapter), `\moves{D4, E4, E5}`)
	address := e.previewOf(chapter)
	e.post(address+"click", `{"board": 1, "names": ["C2"]}`) // a stone that it resumes
	e.mutex.Lock()
	shown := e.shown
	e.mutex.Unlock()
	e.expect(e.covered(shown), chapter+": C1:3")
}

func TestTheLinesForOtherEditorsLeaveTexlabItsPlace(t *testing.T) {
	p := newProject(t)
	p.expect(p.run("gobantex", "init", "--editor", "helix"), `language-servers = ["texlab", "gobantex"]`)
	p.expect(p.run("gobantex", "init", "--editor", "emacs"), `(eglot-alternatives '("texlab" ("gobantex" "lsp")))`)
}
