package web

import (
	"strings"

	"golang.org/x/net/html"

	"gobantex/expand/page"
	"gobantex/grammar"
	"gobantex/grammar/option"
	"gobantex/grammar/tex"
)

// This file prints short pieces of TeX, such as the words of a language, which need no pandoc.

// plain returns what some words print.
func plain(words page.Words) string {
	return plainText(element("span", "", wordsAsNodes(string(words))...))
}

// phrase returns what a phrase prints with a number.
func phrase(words page.Words, number string) string {
	before, after, _ := strings.Cut(string(words), page.Placeholder)
	return rawText(wordsAsNodes(before)) + number + rawText(wordsAsNodes(after))
}

// rawText is plainText for some nodes, with their blanks as they are.
func rawText(nodes []*html.Node) string {
	var said strings.Builder
	for n := range element("span", "", nodes...).Descendants() {
		if n.Type == html.TextNode {
			said.WriteString(n.Data)
		}
	}
	return said.String()
}

// cue stands around an instruction within printed words, since a tex.PlainText has only text. No document has this character.
const cue = "\x00"

// The instructions. Any other is the tag of an element that opens.
const (
	cueNothing   = ""
	cueClose     = "/"
	cueTie       = "tie"
	cueBreak     = "br"
	cueParagraph = "p"
)

func instruction(name string) string { return cue + name + cue }

// tagsOfCommands has the element for the argument of each.
var tagsOfCommands = map[string]string{"textbf": "strong", "emph": "em", "textit": "em", "textsuperscript": "sup", "textsubscript": "sub"}

var ties = strings.NewReplacer(`\~`, `\~`, `\\`, `\\`, "~", instruction(cueTie), `\,`, instruction(cueTie))

// wordsAsNodes prints a short piece of TeX, such as the words of a language.
func wordsAsNodes(source string) []*html.Node {
	return printTeX(source, func(string, *tex.Scanner) (string, bool) { return "", false })
}

// printTeX is wordsAsNodes for a caller that knows further commands.
func printTeX(source string, resolve func(string, *tex.Scanner) (string, bool)) []*html.Node {
	if !strings.ContainsAny(source, "\\{}%#&$-`'~\r\n"+tex.FlagStart) {
		return one(text(grammar.Readable(source)))
	}
	printer := &tex.PlainText{Paragraph: instruction(cueParagraph)}
	printer.Resolve = func(name string, arguments *tex.Scanner) (string, bool) {
		switch {
		case tagsOfCommands[name] != "":
			printer.EncloseArgument(arguments, instruction(tagsOfCommands[name]), instruction(cueClose))
			return "", true
		case name == "par" || name == "endgraf":
			return printer.Paragraph, true
		case name == `\` || name == "newline":
			arguments.Optional()
			return instruction(cueBreak), true
		}
		return resolve(name, arguments)
	}
	printer.AddText(instruction(cueNothing)) // these two keep the blanks at the ends
	printer.AddTeX(ties.Replace(source))
	printer.AddText(instruction(cueNothing))
	return followCues(printer.String())
}

func followCues(printed string) []*html.Node {
	root := element("span", "")
	open := root
	for i, piece := range strings.Split(printed, cue) {
		switch {
		case piece == cueNothing:
		case i%2 == 0:
			open.AppendChild(text(piece))
		case piece == cueTie:
			open.AppendChild(text(noBreakSpace))
		case piece == cueBreak:
			open.AppendChild(element("br", ""))
		case piece == cueParagraph:
			open.AppendChild(paragraphEnd())
		case piece == cueClose && open != root:
			open = open.Parent
		case piece == "strong" || piece == "em" || piece == "sup" || piece == "sub":
			open.AppendChild(element(piece, ""))
			open = open.LastChild
		}
	}
	return childrenOf(root)
}

// optionsIn parses a list of the author's that has come back from pandoc.
func optionsIn(list string) []option.Option {
	return new(option.Parser).Parse(tex.WithoutComments(grammar.Generated(list, grammar.Span{})))
}
