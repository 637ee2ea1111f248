package web

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// This file builds and changes trees of HTML.

// element returns one with a class, unless that is empty.
func element(tag, class string, children ...*html.Node) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: tag}
	if class != "" {
		set(n, "class", class)
	}
	appendAll(n, children)
	return n
}

func text(s string) *html.Node { return &html.Node{Type: html.TextNode, Data: s} }

// linkTo returns a link to the element with an id.
func linkTo(id string, children ...*html.Node) *html.Node {
	return set(element("a", "", children...), "href", "#"+id)
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// set gives an element an attribute, and returns the element.
func set(n *html.Node, key, value string) *html.Node {
	i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
	if i < 0 {
		n.Attr = append(n.Attr, html.Attribute{Key: key, Val: value})
	} else {
		n.Attr[i].Val = value
	}
	return n
}

func unset(n *html.Node, key string) {
	n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
}

// is reports whether a node is an element with one of some tags. The node may be nil.
func is(n *html.Node, tags ...string) bool {
	return n != nil && n.Type == html.ElementNode && slices.Contains(tags, n.Data)
}

func hasClass(n *html.Node, class string) bool {
	return n != nil && slices.Contains(strings.Fields(attribute(n, "class")), class)
}

func rename(n *html.Node, tag string) { n.Data, n.DataAtom = tag, 0 }

// all returns a node's descendants in their order. The tree may change while one goes through them.
func all(root *html.Node) []*html.Node { return slices.Collect(root.Descendants()) }

func childrenOf(n *html.Node) []*html.Node { return slices.Collect(n.ChildNodes()) }

// first returns the first descendant that passes a test, or nil.
func first(root *html.Node, test func(*html.Node) bool) *html.Node {
	for n := range root.Descendants() {
		if test(n) {
			return n
		}
	}
	return nil
}

func isInside(n, ancestor *html.Node) bool {
	for ; n != nil; n = n.Parent {
		if n == ancestor {
			return true
		}
	}
	return false
}

func detach(n *html.Node) *html.Node {
	if n.Parent != nil {
		n.Parent.RemoveChild(n)
	}
	return n
}

func appendAll(parent *html.Node, children []*html.Node) {
	for _, child := range children {
		parent.AppendChild(detach(child))
	}
}

// replace puts some nodes, or none, in the place of one.
func replace(old *html.Node, with ...*html.Node) {
	for _, n := range with {
		old.Parent.InsertBefore(detach(n), old)
	}
	detach(old)
}

func unwrap(n *html.Node) { replace(n, childrenOf(n)...) }

// copyOf returns a deep copy without ids.
func copyOf(n *html.Node) *html.Node {
	copied := &html.Node{Type: n.Type, Data: n.Data, DataAtom: n.DataAtom, Namespace: n.Namespace, Attr: slices.Clone(n.Attr)}
	unset(copied, "id")
	for child := range n.ChildNodes() {
		copied.AppendChild(copyOf(child))
	}
	return copied
}

// lift makes a node a child of its grandparent, by cutting its parent in two. The first half has the id.
func lift(n *html.Node) {
	parent := n.Parent
	if n.PrevSibling != nil {
		half := &html.Node{Type: parent.Type, Data: parent.Data, Namespace: parent.Namespace, Attr: slices.Clone(parent.Attr)}
		for parent.FirstChild != n {
			half.AppendChild(detach(parent.FirstChild))
		}
		unset(parent, "id")
		parent.Parent.InsertBefore(half, parent)
	}
	parent.Parent.InsertBefore(detach(n), parent)
	if parent.FirstChild == nil && attribute(parent, "id") == "" {
		detach(parent)
	}
}

// liftToFlow lifts a node out of its paragraph, to where a block may stand.
func liftToFlow(n *html.Node) {
	for n.Parent.Parent != nil && !is(n.Parent, "div", "section", "li", "dd", "td", "th", "blockquote", "figure", "figcaption", "header") {
		lift(n)
	}
}

// plainText returns what a node says, on one line. A board counts as its description, and a footnote's sign as nothing.
func plainText(n *html.Node) string {
	var said strings.Builder
	var add func(*html.Node)
	add = func(n *html.Node) {
		switch {
		case n.Type == html.TextNode:
			said.WriteString(n.Data)
		case n.Type == html.RawNode:
			said.WriteString(attribute(n, descriptionKey))
		case is(n, "br"):
			said.WriteByte(' ')
		case !is(n, "annotation") && !hasClass(n, "footnote-ref"):
			for child := range n.ChildNodes() {
				add(child)
			}
		}
	}
	add(n)
	return strings.Join(strings.Fields(said.String()), " ")
}

// isEmpty reports whether a node shows nothing.
func isEmpty(n *html.Node) bool {
	shows := func(n *html.Node) bool {
		return n.Type == html.TextNode && strings.TrimSpace(n.Data) != "" || n.Type == html.RawNode || is(n, "img", "math", "hr", "table")
	}
	return !shows(n) && first(n, shows) == nil
}
