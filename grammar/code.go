package grammar

// A Code names a kind of diagnostic. Scripts may rely on codes; the wording of
// messages is free to change. docs/diagnostics.md explains each.
type Code string

// Warnings.
const (
	UnknownCoordinate   Code = "unknown-coordinate"
	OutsideBoard        Code = "outside-board"
	UnorderedCoordinate Code = "unordered-coordinate"
	ColumnI             Code = "column-i"
	OccupiedPoint       Code = "occupied-point"
	HiddenMove          Code = "hidden-move"
	UnknownViewLater    Code = "unknown-view-later"
	TextStoneNumber     Code = "text-stone-number"
	UnknownLanguage     Code = "unknown-language"
	OutsideGoban        Code = "outside-goban"
	UnusedSetting       Code = "unused-setting"
	NotRewritten        Code = "not-rewritten"
	NotExported         Code = "not-exported"
	ExportedTwice       Code = "exported-twice"
	MissingFile         Code = "missing-file"
	TooMany             Code = "too-many"
	NotDrawn            Code = "not-drawn"
	NotConverted        Code = "not-converted"
	LinesMoved          Code = "lines-moved"
	IllegalMove         Code = "illegal-move"
	SGFContent          Code = "sgf-content"
	SGFCharset          Code = "sgf-charset"
	SGFSelection        Code = "sgf-selection"
	SGFNoAnalysis       Code = "sgf-no-analysis"
	SGFSize             Code = "sgf-size"
	ImageTiles          Code = "image-tiles"
	CJKFont             Code = "cjk-font"
	NoStone             Code = "no-stone"
	NotWrittenOut       Code = "not-written-out"
)

// Hints, which only proofreading gives.
const (
	TwoStones     Code = "two-stones"
	MoveOnStone   Code = "move-on-stone"
	NoLiberties   Code = "no-liberties"
	IllegalKo     Code = "illegal-ko"
	OutOfView     Code = "out-of-view"
	LostReference Code = "lost-reference"
	NegativeTo    Code = "negative-to"
	Misspelling   Code = "misspelling"
)

// Errors.
const (
	NotTurned              Code = "not-turned"
	GoCoordinate           Code = "go-coordinate"
	StyleFunction          Code = "style-function"
	MovesSubtract          Code = "moves-subtract"
	UnknownGobanKey        Code = "unknown-goban-key"
	UnknownKey             Code = "unknown-key"
	BadValue               Code = "bad-value"
	PartialCorners         Code = "partial-corners"
	UnknownView            Code = "unknown-view"
	UnknownMove            Code = "unknown-move"
	UnknownLabel           Code = "unknown-label"
	UnknownGobanProfile    Code = "unknown-goban-profile"
	UnknownPlayerProfile   Code = "unknown-player-profile"
	PlayerMarkKey          Code = "player-mark-key"
	UnknownPrisonersPlayer Code = "unknown-prisoners-player"
	OldSpelling            Code = "old-spelling"
	Unsupported            Code = "unsupported"
	Syntax                 Code = "syntax"
	CannotEvaluate         Code = "cannot-evaluate"
	UndecidedCondition     Code = "undecided-condition"
	LayoutContent          Code = "layout-content"
	IncludeCycle           Code = "include-cycle"
	UnreadableFile         Code = "unreadable-file"
	ExportName             Code = "export-name"
	ImportFile             Code = "import-file"
	SGFSyntax              Code = "sgf-syntax"
	QuerySyntax            Code = "query-syntax"
	BadPattern             Code = "bad-pattern"
	Limit                  Code = "limit"
)

func (c Code) severity() Severity {
	switch c {
	case UnknownCoordinate, OutsideBoard, UnorderedCoordinate, ColumnI, OccupiedPoint,
		HiddenMove, UnknownViewLater, TextStoneNumber, UnknownLanguage, OutsideGoban, UnusedSetting, NotRewritten,
		NotExported, ExportedTwice, NotDrawn, NotConverted, MissingFile, TooMany, LinesMoved, IllegalMove, SGFContent,
		SGFCharset, SGFSelection, SGFNoAnalysis, SGFSize, ImageTiles, CJKFont, NoStone, NotWrittenOut:
		return Warning
	case TwoStones, MoveOnStone, NoLiberties, IllegalKo, OutOfView, LostReference, NegativeTo, Misspelling:
		return Hint
	default:
		return Error
	}
}
