package host

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"gobantex/expand/check"
	"gobantex/expand/internal/macro"
)

// This file has TeX check the settings. Each key that is set leaves a number, which TeX's
// own groups restore. If the sums of TeX's numbers and of ours agree, so do the settings.

// An Assignment is what a setting does to one key.
type Assignment struct {
	Key, Value string
	// Topic names the sum that it counts in, so that a command need not rely on all settings.
	Topic string
	// Overrides says that it may undo other keys too, so that its place among them matters.
	Overrides bool
}

// A trail is the latest number of each key. It never changes in place.
type trail struct {
	marks []mark
	// line is that of the last setting.
	line int
}

type mark struct {
	key, topic string
	number     int
}

// sum adds the numbers of a topic, but for those of some keys.
func (t trail) sum(topic string, except ...string) int {
	total := 0
	for _, m := range t.marks {
		if m.topic == topic && !slices.Contains(except, m.key) {
			total += m.number
		}
	}
	return total
}

func (t trail) with(m mark) trail {
	others := slices.DeleteFunc(slices.Clone(t.marks), func(old mark) bool { return old.key == m.key })
	t.marks = append(others, m)
	return t
}

func hashOf(text string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(text))
	return hash.Sum32()
}

// shortKey is a key's name for TeX.
func shortKey(key string) string { return strconv.FormatUint(uint64(hashOf(key)), 36) }

// checksSettings reports whether TeX keeps a trail. A fragment has none, since we know
// nothing of the document around it.
func (h *Host) checksSettings() bool { return h.hasClass && h.prelude.isBehind() }

// Assign leaves the marks of a setting that was just made.
func (c *Call) Assign(assignments ...Assignment) {
	h := c.host
	if h.inSink() || !h.checksSettings() || !h.writesThisFile() {
		return // one inside a sink ends with it, and all that lies between is ours
	}
	h.trail.line = h.command.Position().Line
	var facts []check.Fact
	for _, overriding := range []bool{false, true} {
		for _, a := range assignments {
			if a.Overrides == overriding {
				facts = append(facts, h.markAssignment(a))
			}
		}
	}
	h.emitCheck(facts...)
}

// markAssignment numbers one by what is set, and not by where, since a hook runs far from its place.
func (h *Host) markAssignment(a Assignment) check.Fact {
	content := a.Key + "=" + a.Value
	for _, r := range h.macros.Readings() {
		if r.Macro != nil && strings.Contains(content, `\`) {
			content += macro.Fingerprint(r.Macro.Body) + strconv.Itoa(r.Macro.Count) + strconv.Itoa(int(r.Flag))
		}
	}
	m := mark{key: shortKey(a.Key), topic: a.Topic, number: 1 + int(hashOf(content)%(check.Modulus-1))}
	fact := check.Fact{Kind: check.Setting, Name: m.topic, Other: m.key, Value: strconv.Itoa(m.number), Line: h.trail.line}
	if a.Overrides {
		fact.Kind = check.OverridingSetting
		m.number = check.Fold(m.number + h.trail.sum(m.topic, m.key))
	}
	h.trail = h.trail.with(m)
	return fact
}

// RelyOnSettings has TeX check that it has our settings of a topic, but for the keys that the command gives itself.
func (c *Call) RelyOnSettings(topic string, ownKeys ...string) {
	h := c.host
	if !h.checksSettings() {
		return
	}
	own := make([]string, len(ownKeys))
	for i, key := range ownKeys {
		own[i] = shortKey(key)
	}
	slices.Sort(own)
	own = slices.Compact(own)
	sum := strconv.Itoa(h.trail.sum(topic, own...))
	c.Assume(check.Fact{Kind: check.Settings, Name: topic, Other: strings.Join(own, " "), Value: sum, Line: h.trail.line})
}
