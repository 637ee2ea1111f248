package web

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"gobantex/grammar"
)

// This file makes the finished text valid as HTML and as XHTML, and sees to it that each link leads somewhere.

// allowedAttributes are those that stay. pandoc adds others, which differ between its versions and are not all valid.
var allowedAttributes = strings.Fields("id class href src alt style title lang colspan rowspan start type hidden tabindex data-step")

// plainStyle finds a style that asks for no file.
var plainStyle = grammar.Pattern(`^[-\w\s:;.,%/#]*$`)

// tidy drops what pandoc and the marks have left over.
func tidy(body *html.Node) {
	for _, n := range slices.Backward(all(body)) {
		if n.Type != html.ElementNode || n.Namespace != "" {
			continue
		}
		kind, _ := signalOf(n)
		n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool {
			isOdd := a.Key == "style" && !plainStyle().MatchString(a.Val) || a.Key == "id" && (kind != "" || a.Val == "")
			return isOdd || !slices.Contains(allowedAttributes, a.Key)
		})
		isBare := is(n, "span") && len(n.Attr) == 0
		isVoid := is(n, "p", "em", "strong", "ul") && attribute(n, "id") == "" && isEmpty(n)
		if isBare || isVoid && !is(n, "ul") {
			unwrap(n)
		} else if isVoid {
			detach(n)
		}
	}
}

// settleLinks gives each element an id that is valid and its own, and takes away the links that lead nowhere.
// aliases has the element for each label that is not its id.
func settleLinks(body *html.Node, aliases map[string]*html.Node) {
	elements := map[string]*html.Node{}
	var links []*html.Node
	for n := range body.Descendants() {
		id := attribute(n, "id")
		if id != "" && elements[id] == nil {
			elements[id] = n
		}
		if is(n, "a") {
			links = append(links, n)
		}
	}
	for _, label := range slices.Sorted(maps.Keys(aliases)) {
		n := aliases[label]
		if isInside(n, body) {
			elements[label] = n
			set(n, "id", cmp.Or(attribute(n, "id"), label))
		}
	}
	renameIDs(body)
	for _, link := range links {
		settleLink(link, elements)
	}
}

func renameIDs(body *html.Node) {
	uses := map[string]int{}
	for n := range body.Descendants() {
		if attribute(n, "id") == "" {
			continue
		}
		name := safeName(strings.ReplaceAll(attribute(n, "id"), ownID, ""))
		uses[name]++
		if uses[name] > 1 {
			name += "." + strconv.Itoa(uses[name]) // safeName leaves no dot
		}
		set(n, "id", name)
	}
}

// safeName returns one of ASCII letters, digits and hyphens that starts with a letter.
func safeName(name string) string {
	isLetter := func(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
	name = strings.Map(func(r rune) rune {
		if isLetter(r) || '0' <= r && r <= '9' {
			return r
		}
		return '-'
	}, name)
	if name == "" || !isLetter(rune(name[0])) {
		return "n" + name
	}
	return name
}

func settleLink(link *html.Node, elements map[string]*html.Node) {
	address := attribute(link, "href")
	label, isInternal := strings.CutPrefix(address, "#")
	if isInternal && elements[label] == nil {
		label, _ = url.PathUnescape(label) // as pandoc writes those of \hyperref
	}
	isNested := slices.ContainsFunc(slices.Collect(link.Ancestors()), func(n *html.Node) bool { return is(n, "a") })
	outside := webAddress(address)
	switch {
	case isInternal && elements[label] != nil && !isNested:
		set(link, "href", "#"+attribute(elements[label], "id"))
		if hasClass(link, "reference") {
			takeWordBefore(link)
		}
	case outside != "" && !isNested:
		set(link, "href", outside)
	case hasClass(link, "across"):
		detach(link)
	default:
		link.Attr = slices.DeleteFunc(link.Attr, func(a html.Attribute) bool { return a.Key != "id" })
		rename(link, "span")
	}
}

// webAddress returns one of http or https with its odd characters escaped, and for any other nothing.
func webAddress(written string) string {
	var escaped strings.Builder
	hasFragment := false
	for i, c := range []byte(written) {
		_, badEscape := url.PathUnescape(written[i:min(i+len("%20"), len(written))])
		isOdd := c <= ' ' || c > '~' || strings.IndexByte("\"<>[\\]^`{|}", c) >= 0 || c == '#' && hasFragment || c == '%' && badEscape != nil
		if isOdd {
			fmt.Fprintf(&escaped, "%%%02X", c)
		} else {
			escaped.WriteByte(c)
		}
		hasFragment = hasFragment || c == '#'
	}
	parsed, err := url.Parse(escaped.String())
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" {
		return ""
	}
	return escaped.String()
}

// tiedWord finds one at the end of a text, with the tie after it.
var tiedWord = grammar.Pattern(`[\pL.]+\x{a0}$`)

// takeWordBefore makes all of "Dia. 3" the link, since a digit alone is hard to hit.
func takeWordBefore(link *html.Node) {
	before := link.PrevSibling
	if before == nil || before.Type != html.TextNode {
		return
	}
	for before.PrevSibling != nil && before.PrevSibling.Type == html.TextNode {
		before.Data = detach(before.PrevSibling).Data + before.Data
	}
	word := tiedWord().FindString(before.Data)
	before.Data = strings.TrimSuffix(before.Data, word)
	link.InsertBefore(text(word), link.FirstChild)
}
