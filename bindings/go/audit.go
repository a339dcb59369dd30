package dungeon

// #include <dungeon.h>
import "C"

// Findings are what an audit found, joined with |. A play is any series of moves from the start, and
// it ends at a goal.
type Findings int

// The findings.
const (
	Sound     Findings = 0
	NoWay     Findings = C.DUNGEON_FOUND_NO_WAY    // no play reaches a goal
	SoftLock  Findings = C.DUNGEON_FOUND_SOFT_LOCK // some play reaches a goal, and some other leaves him where he no longer can
	Unreached Findings = C.DUNGEON_FOUND_UNREACHED // no play enters some potion, monster, key, lock, stairs or warp
)

// A Mark is what an audit says of a room, joined with |.
type Mark uint8

// The marks.
const (
	Reached Mark = C.DUNGEON_MARK_REACHED // some play enters it
	Shut    Mark = C.DUNGEON_MARK_SHUT    // a lock that he can get to, but never with its key
	Strands Mark = C.DUNGEON_MARK_STRANDS // some move into it loses a game that he could have won
)

// Audit returns what can happen to any player if nothing hurts, and a mark for each room. It needs
// free movement, and reuses buf if that has a capacity of rows*cols. Beside an error every finding is
// set, so that the level never reads as sound.
func Audit(cells []int32, rows, cols int, options *Options, buf []Mark) (Findings, []Mark, error) {
	const all = NoWay | SoftLock | Unreached
	l, err := newLevel(cells, rows, cols, 1, options)
	if err != nil {
		return all, nil, err
	}
	marks := sized(buf, rows*cols)
	found, err := result(C.dungeon_audit(l.cells, l.rows, l.cols, l.options, (*C.uint8_t)(first(marks)), C.size_t(len(marks))))
	if err != nil {
		return all, nil, err
	}
	return Findings(found), marks, nil
}
