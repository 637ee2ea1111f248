//go:build linux

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// This file runs the extension in code-server, for the tests of extension_test.go.

// codeServerSettings make the window quiet, and have it save at once so that a test can read the text.
const codeServerSettings = `{
	"files.autoSave": "afterDelay", "files.autoSaveDelay": 50, "workbench.startupEditor": "none", "editor.minimap.enabled": false,
	"workbench.secondarySideBar.defaultVisibility": "hidden", "chat.disableAIFeatures": true, "editor.wordBasedSuggestions": "off",
	"window.confirmBeforeClose": "never", "git.enabled": false, "extensions.autoCheckUpdates": false, "workbench.tips.enabled": false
}`

// workshopLanguages is an extension with the languages that LaTeX Workshop gives to packages and classes.
const workshopLanguages = `{"name": "languages", "publisher": "test", "version": "1.0.0", "engines": {"vscode": "*"},
	"contributes": {"languages": [{"id": "latex-package", "extensions": [".sty"]}, {"id": "latex-class", "extensions": [".cls"]}]}}`

// startCodeServer packs the extension, installs it, and returns the address of the editor.
func startCodeServer(t *testing.T) string {
	p := newProject(t)
	program := need(t, cmp.Or(os.Getenv("CODE_SERVER"), "code-server"))
	need(t, "chromium")
	extension := project{t, root + "/cmd/vscode"}
	if !exists(extension.path("node_modules")) {
		lacking(t, `"npm ci" in cmd/vscode`)
	}
	extension.run("npm", "run", "--silent", "package", "--", "--out", p.path("gobantex.vsix"))
	p.write("data/User/settings.json", codeServerSettings)
	p.write("data/Machine/settings.json", fmt.Sprintf(`{"gobantex.path": %q}`, need(t, "gobantex")))
	p.write("extensions/test.languages-1.0.0/package.json", workshopLanguages)
	own := []string{"--config", p.path("config.yaml"), "--user-data-dir", p.path("data"), "--extensions-dir", p.path("extensions")}
	p.run(program, append(own, "--install-extension", p.path("gobantex.vsix"))...)

	server := p.command(program, append(own, strings.Fields(`--bind-addr 127.0.0.1:0 --auth none --disable-telemetry
		--disable-update-check --disable-workspace-trust --disable-getting-started-override --disable-proxy`)...)...)
	withItsNode := "PATH=" + filepath.Dir(program) + ":" + os.Getenv("PATH") // conda's build takes the first that it finds
	server.Env = append(os.Environ(), withItsNode, "EXTENSIONS_GALLERY={}", "XDG_DATA_HOME="+p.path("share"))
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	server.Cancel, server.WaitDelay = nil, 0 // the suite may take longer than one command
	output, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		must(t, syscall.Kill(-server.Process.Pid, syscall.SIGKILL))
		_ = server.Wait() // it was killed
	})
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(lines.Text()); address != "" {
			go func() { _, _ = io.Copy(io.Discard, output) }() // until it ends
			return address
		}
	}
	t.Fatal("code-server has not started")
	return ""
}

// A window is one of the editor, on a project.
type window struct {
	browser
	// preview is the page in its panel.
	preview browser
}

// previewFrame gives the document of the panel, which lies two frames deep.
const previewFrame = `document.querySelector("iframe.webview")?.contentDocument?.querySelector("#active-frame")?.contentDocument`

func openWindow(p project, address string) window {
	b := p.browse(address + "?folder=" + p.dir)
	b.until(`$(".explorer-folders-view .monaco-list-row")`)
	b.chord(chromedp.ModifierCtrl, 'b')
	b.until(`!$(".explorer-folders-view")?.offsetWidth`)
	return window{b, browser{p, b.ctx, previewFrame}}
}

// take types into the open quick input, waits for a row with some text, and takes that.
func (w window) take(typed, row string) {
	w.Helper()
	w.until(`$(".quick-input-widget input") === page.activeElement`)
	w.keys(typed)
	w.click(fmt.Sprintf(`$$(".quick-input-list .monaco-list-row").find((row) => row.innerText.includes(%q))`, row))
}

func (w window) pick(typed, row string) {
	w.Helper()
	w.click(`$(".command-center-center")`)
	w.take(typed, row)
	w.until(`!$(".quick-input-widget")?.offsetWidth`)
	// The editor notes in a timer that the quick input has lost the focus, and gives it the arrow keys until then.
	// Chromium lets keys overtake timers, but runs timers in their order.
	w.wait(`new Promise((done) => setTimeout(done))`)
}

func (w window) command(name string) {
	w.Helper()
	w.pick(">"+name, name)
}

func (w window) open(name string) {
	w.Helper()
	w.pick(name, filepath.Base(name))
	w.until(hasTab(filepath.Base(name)) + ` && page.activeElement.closest(".monaco-editor")`)
}

// hasTab is the condition that a file is in front, in any column.
func hasTab(name string) string {
	return fmt.Sprintf(`$$(".tab.active").some((tab) => tab.innerText.trim().startsWith(%q))`, name)
}

func (w window) goTo(line, column int) {
	w.Helper()
	w.pick(fmt.Sprint(":", line, ":", column), fmt.Sprint("line ", line))
}

func (w window) openPreview() {
	w.Helper()
	w.click(`$('.editor-actions [aria-label^="Open the Preview"]')`)
	w.preview.until(`$("img[src]")`)
}

// expectText waits until a.tex has been saved with some text.
func (w window) expectText(want string) {
	const name = "a.tex"
	w.Helper()
	if !comesTrue(func() bool { return w.read(name) == want }, 20*time.Millisecond) {
		w.Fatalf("%s is\n%s\nand not\n%s\nThe screen is in %s", name, w.read(name), want, w.keepScreen())
	}
}

// typingPause is long enough for a list of suggestions to open between two keys, as it does for a person.
const typingPause = 150 * time.Millisecond

// suggestion is the one that Tab would take.
const suggestion = `$(".suggest-widget.visible .monaco-list-row.focused .label-name")?.innerText`

// hasErrors is the condition that the status bar counts so many.
func hasErrors(count int) string {
	return fmt.Sprintf(`$('[id="status.problems"]').innerText.trim().split(/\s+/)[0] === "%d"`, count)
}
