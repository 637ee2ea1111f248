package tikz

import (
	"os"
	"slices"
	"testing"

	"gobantex/expand"
	"gobantex/expand/board"
	"gobantex/expand/scene"
	"gobantex/grammar"
	"gobantex/tikz/internal/paint"
)

// gallery reads the files beside the gallery, and has one more record with analysis.
type gallery struct{}

func (gallery) ReadFile(name string) ([]byte, error) {
	if name == "analysed.sgf" {
		return []byte("(;SZ[5];B[ba]SBKV[40]SBKS[1];W[aa]SBKV[60]SBKS[3])"), nil
	}
	return os.ReadFile(name)
}

// A subject prepares a board or a graph.
type subject func(*scene.LookCache) *scene.Painter

func drawnWith(looks *scene.LookCache, prepare subject) []string {
	canvas := prepare(looks).Canvas()
	defer canvas.Release()
	canvas.AddBoard()
	for item := range board.Walk(canvas.Board.Items) {
		canvas.Add(item)
	}
	return paint.Plain(canvas, scene.BoardLayer, scene.NumberLayer)
}

// A picture takes over the looks and the memory of those before it, which must never show.
func TestAPictureIsTheSameAfterAnyOther(t *testing.T) {
	t.Chdir("../fixtures/gallery")
	source := `\sgfgraph[analysis = {mistakes = 1}]{analysed.sgf}\input{gallery.tex}`
	result := expand.Document("a.tex", []byte(source), expand.Options{Files: gallery{}})
	if grammar.HasErrors(result.Diagnostics) || len(result.Graphs) == 0 || len(result.Boards) == 0 {
		t.Fatal(result.Diagnostics)
	}
	var pictures []subject
	for _, graph := range result.Graphs {
		pictures = append(pictures, func(looks *scene.LookCache) *scene.Painter { return looks.GraphPainter(graph) })
	}
	for _, b := range result.Boards {
		pictures = append(pictures, func(looks *scene.LookCache) *scene.Painter { return looks.Painter(b, "") })
	}
	for i, later := range pictures {
		alone := drawnWith(scene.NewLookCache(), later)
		for j, earlier := range pictures {
			if testing.Short() && j != (i+1)%len(pictures) {
				continue
			}
			looks := scene.NewLookCache()
			drawnWith(looks, earlier)
			if !slices.Equal(drawnWith(looks, later), alone) {
				t.Fatalf("picture %d changes after picture %d", i+1, j+1)
			}
		}
	}
}
