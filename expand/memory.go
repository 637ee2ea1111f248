package expand

import (
	"context"
	"sync"

	"gobantex/expand/internal/host"
	"gobantex/expand/internal/memory"
	"gobantex/expand/internal/pgfgo"
	"gobantex/grammar"
)

// A Memory is the work of one run through a document, for an editor that expands it after each
// keystroke. A run that starts from it takes over what the edit has left alone, and gives the boards and
// diagnostics of a fresh run. It leaves the Memory as it was, so several runs may start from one.
//
// The result of such a run is not fit for TeX. The zero Memory has no work, but it must not be copied once it is used.
type Memory struct {
	run  *memory.Run
	kept *pgfgo.Kept
	// workshop is shared by all runs that descend from one.
	workshop *workshop
	started  sync.Once
}

// IsEmpty reports whether it is that of no run.
func (m *Memory) IsEmpty() bool { return m.run == nil }

// A workshop is the host and the package in which those runs take turns. Kept work reports to the host
// that it was made in. With a new one for each run, it would keep all earlier runs in memory.
type workshop struct {
	turn sync.Mutex
	host *host.Host
	pgf  *pgfgo.Package
}

func (w *workshop) startHost(ctx context.Context, options host.Options) *host.Host {
	if w.host == nil {
		w.host = host.New(ctx, options)
	} else {
		w.host.Restart(ctx, options)
	}
	return w.host
}

func (w *workshop) install(options pgfgo.Options) *pgfgo.Package {
	if w.pgf == nil {
		w.pgf = pgfgo.Install(w.host, options)
	} else {
		w.pgf.Restart(w.host, options)
	}
	return w.pgf
}

// A Focus is a place in a file. The Index has all commands of the boards there, even if those have not changed.
type Focus = memory.Focus

// next waits for its turn, and returns the memory that a new run fills. The run must call end.
func (m *Memory) next(focus Focus) *Memory {
	m.started.Do(func() {
		if m.workshop == nil {
			m.workshop, m.kept = &workshop{}, &pgfgo.Kept{}
		}
	})
	m.workshop.turn.Lock()
	return &Memory{run: memory.Start(m.run, focus), kept: m.kept.Next(), workshop: m.workshop}
}

func (m *Memory) end() {
	m.run.End()
	m.kept.End()
	m.workshop.turn.Unlock()
}

// Place returns where a span of the result stands in the files as they are now. That of a board, and of all
// that it holds, may come from an earlier run. Those of the diagnostics never do.
func (r *Result) Place(span grammar.Span) grammar.Span {
	if r == nil || r.Memory == nil {
		return span
	}
	return r.Memory.run.Span(span)
}

// HasWholeIndex reports whether the Index has the commands of all boards. If not, it has their beginnings
// and their names, and all of the boards at Options.Focus.
func (r *Result) HasWholeIndex() bool { return r.Memory == nil || r.Memory.kept.Skipped == 0 }
