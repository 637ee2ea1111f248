package board

import "strings"

// An Image is pictures from files in place of something drawn. It is off while it has no Files.
type Image struct {
	// Files are the names, each in braces, with commas between them.
	Files string
	// Width is empty for the usual one.
	Width string
	// Each copy is turned by an angle between these, in degrees anticlockwise.
	MinAngle, MaxAngle float64
	Opacity            string
	// Silhouette paints only the shape of the picture, in one colour.
	Silhouette bool
	// Fit, Anchor and Tiles say how it covers a grid or a background. Tiles is zero unless given.
	Fit, Anchor string
	Tiles       Size
}

// Names returns those of the files.
func (i Image) Names() []string { return strings.Split(i.Files[1:len(i.Files)-1], "},{") }

// An ImageFile is one that an Image names, and that was found.
type ImageFile struct {
	Data string
	// Width and Height are its own size in points, or zero if that cannot be read.
	Width, Height float64
}
