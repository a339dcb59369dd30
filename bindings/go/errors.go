package dungeon

// #include <dungeon.h>
import "C"

import "errors"

// ErrNoRoute reports a valid level on which no route can be survived.
var ErrNoRoute = errors.New("dungeon: no route can be survived")

// An Error is a bad call or a failure, by its code in the C library.
type Error int

// The errors, for use with errors.Is.
const (
	ErrEmpty       Error = C.DUNGEON_ERR_EMPTY         // rows or cols is 0
	ErrPointer     Error = C.DUNGEON_ERR_POINTER       // a slice made with package unsafe is misaligned
	ErrTooLarge    Error = C.DUNGEON_ERR_TOO_LARGE     // a size is negative, or a side exceeds math.MaxInt32
	ErrNoMemory    Error = C.DUNGEON_ERR_NO_MEMORY     // scratch memory could not be allocated
	ErrInternal    Error = C.DUNGEON_ERR_INTERNAL      // a bug in the library
	ErrOptions     Error = C.DUNGEON_ERR_OPTIONS       // a bad Stride, Movement, MaxHP or HP, or options that do not go together
	ErrOutOfBounds Error = C.DUNGEON_ERR_OUT_OF_BOUNDS // Start or Goal is outside the level
	ErrBuffer      Error = C.DUNGEON_ERR_BUFFER        // cells is too short for the shape
	ErrTooHard     Error = C.DUNGEON_ERR_TOO_HARD      // the search reached its limit: see Options.Estimate
	ErrCell        Error = C.DUNGEON_ERR_CELL          // with free movement, a cell from 2^30 up is no entity, or lacks its option
)

func (e Error) Error() string {
	return "dungeon: " + C.GoString(C.dungeon_strerror(C.int64_t(e)))
}
