package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// This file drives a page in Chromium, with real keys and clicks.

// A browser is Chromium with one tab.
type browser struct {
	project
	ctx context.Context
	// page is the script that gives the document which expressions are about. That may be one in a frame.
	page string
}

func (p project) browse(address string) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(need(p, "chromium")),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(2*time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 4*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	p.Cleanup(func() {
		stopBrowser()
		stopClock()
	})
	return browser{project: p, ctx: ctx}.newTab(address)
}

func (b browser) newTab(address string) browser {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.Cleanup(closeTab)
	tab := browser{b.project, ctx, "document"}
	tab.do(chromedp.EmulateViewport(1200, 800), chromedp.Navigate(address))
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	must(b, err)
	return tab
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, steps...))
}

func (b browser) allowClipboard() {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		permission := cdpbrowser.SetPermissionParams{Permission: &cdpbrowser.PermissionDescriptor{Name: name}, Setting: cdpbrowser.PermissionSettingGranted}
		_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetPermission, permission)
		must(b, err)
	}
}

// script gives an expression $ and $$, which find an element of the page and all such.
func (b browser) script(expression string) string {
	return fmt.Sprintf(`((page) => (($, $$) => %s)((s) => page?.querySelector(s), (s) => [...page?.querySelectorAll(s) ?? []]))(%s)`, expression, b.page)
}

func evaluate[T any](b browser, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](b.script(expression)))
	must(b, err)
	return value
}

// wait returns the text that a promise gives.
func (b browser) wait(promise string) string {
	b.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](b.script(promise+`.then((text) => text ?? "")`), chromedp.EvalAwaitPromise))
	must(b, err)
	return text
}

// until waits for a condition, which may fail as long as the page lacks its elements.
func (b browser) until(condition string) {
	b.Helper()
	b.await(condition, func() bool {
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](b.script("Boolean("+condition+")")))
		return holds
	})
}

// await is that of a project, but keeps a picture of the screen if it fails.
func (b browser) await(what string, holds func() bool) {
	b.Helper()
	if !comesTrue(holds, 20*time.Millisecond) {
		b.Fatal("never: " + what + "; the screen is in " + b.keepScreen())
	}
}

func (b browser) keepScreen() string {
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b, err)
	name := filepath.Join(os.TempDir(), "gobantex-"+filepath.Base(b.Name())+".png")
	must(b, os.WriteFile(name, picture, 0o666))
	return name
}

// isInView is the condition that all of an element is on the screen, and not under the preview's header.
func isInView(element string) string {
	return fmt.Sprintf(`((e, box = e.getBoundingClientRect()) => box.height > 0 && box.bottom <= page.defaultView.innerHeight &&
		box.top >= (e.closest("#top") ? 0 : $("#top").getBoundingClientRect().bottom))(%s)`, element)
}

type pixel struct{ X, Y float64 }

// centreOf returns that of an element in the window, through any frames.
func (b browser) centreOf(element string) pixel {
	b.Helper()
	return evaluate[pixel](b, fmt.Sprintf(`((box) => {
		const centre = {X: box.x + box.width / 2, Y: box.y + box.height / 2};
		for (let frame = page.defaultView.frameElement; frame; frame = frame.ownerDocument.defaultView.frameElement) {
			centre.X += frame.getBoundingClientRect().x;
			centre.Y += frame.getBoundingClientRect().y;
		}
		return centre;
	})(%s.getBoundingClientRect())`, element))
}

// settle waits until an element has stopped moving.
func (b browser) settle(element string) pixel {
	b.Helper()
	b.until(element)
	var at pixel
	b.await(element+" is still", func() bool {
		before := b.centreOf(element)
		b.do(chromedp.Sleep(60 * time.Millisecond))
		at = b.centreOf(element)
		return at == before
	})
	return at
}

func (b browser) click(element string) {
	b.Helper()
	at := b.settle(element)
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

// scrollTo turns the wheel until an element of the preview is in view.
func (b browser) scrollTo(element string) {
	b.Helper()
	b.await(element+" is scrolled to", func() bool {
		over := b.centreOf(`$("#top")`)
		distance := evaluate[float64](b, element+".getBoundingClientRect().top - 200")
		_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: "mouseWheel", X: over.X, Y: over.Y + 200, DeltaX: 0.01, DeltaY: distance + 0.01, // a zero would be left out
		})
		must(b, err)
		b.settle(element)
		return evaluate[bool](b, isInView(element))
	})
}

// pointOf returns where a point of the board with an index is. The page itself names the points under a pointer.
func (b browser) pointOf(board int, name string) pixel {
	b.Helper()
	element := fmt.Sprintf(`$$(".board")[%d]`, board)
	b.until(element + `.querySelector("img[src]")`)
	b.settle(element)
	return b.centreOf(fmt.Sprintf(`((board, box = board.getBoundingClientRect()) => {
		for (let clientY = box.top; clientY < box.bottom; clientY += 8) {
			for (let clientX = box.left; clientX < box.right; clientX += 8) {
				board.dispatchEvent(new PointerEvent("pointermove", {clientX, clientY, bubbles: true}));
				if ($("#point").value === %q) return board.querySelector(".pointer");
			}
		}
	})(%s)`, name, element))
}

// drag presses the button on one point of a board, and lets go on another.
func (b browser) drag(board int, from, to string) {
	b.Helper()
	start, end := b.pointOf(board, from), b.pointOf(board, to)
	b.do(
		chromedp.MouseEvent("mousePressed", start.X, start.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", end.X, end.Y, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", end.X, end.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
	)
}

func (b browser) keys(keys string) {
	b.Helper()
	for _, key := range keys {
		b.chord(0, key)
	}
}

// chord presses a key. As on a keyboard, its character comes with the press, so a page that takes the key keeps that out.
func (b browser) chord(modifiers chromedp.Modifier, key rune) {
	b.Helper()
	events := kb.Encode(key)
	down, up := events[0], events[len(events)-1]
	if len(events) == 3 && modifiers == 0 {
		down.Text = events[1].Text
	}
	for _, event := range []*input.DispatchKeyEventParams{down, up} {
		event.Modifiers |= int64(modifiers)
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, *event)
		must(b, err)
	}
}
