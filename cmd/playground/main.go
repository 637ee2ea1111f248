//go:build js && fetchfonts

// Command playground is the library as WebAssembly, for the worker of the playground's page. build.mjs builds the whole site.
package main

import (
	"runtime/debug"
	"syscall/js"

	"gobantex/cmd/playground/internal/session"
	"gobantex/expand/image"
)

func main() {
	// Each keystroke leaves its pages as garbage, and here the collector has no thread of its own.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	host := js.Global().Get("host")
	fonts := map[string][]byte{}
	image.FetchFonts(func(name string) []byte {
		if len(fonts[name]) == 0 {
			fonts[name] = bytesOf(host.Call("readFont", name))
		}
		return fonts[name]
	})
	s := session.New()
	host.Call("ready", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		route, question, files := arguments[0].String(), arguments[1].String(), filesOf(arguments[2])
		return valueOf(s.Ask(route, []byte(question), files))
	}))
	select {}
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func filesOf(list js.Value) []session.File {
	files := make([]session.File, list.Length())
	for i := range files {
		file := list.Index(i)
		files[i] = session.File{Name: file.Get("name").String(), Data: bytesOf(file.Get("data"))}
	}
	return files
}

// valueOf returns a reply in the form that page/protocol.ts gives.
func valueOf(reply session.Reply) js.Value {
	create := func(kind string) js.Value { return js.Global().Get(kind).New() }
	files := create("Array")
	for _, f := range reply.Files {
		data := js.Global().Get("Uint8Array").New(len(f.Data))
		js.CopyBytesToJS(data, f.Data)
		file := create("Object")
		file.Set("name", f.Name)
		file.Set("data", data)
		files.Call("push", file)
	}
	value := create("Object")
	value.Set("status", int(reply.Status))
	value.Set("text", string(reply.Text))
	value.Set("files", files)
	return value
}
