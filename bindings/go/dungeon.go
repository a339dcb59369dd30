// Package dungeon finds the least health a knight needs to cross a grid of traps and potions.
//
// A level is rows x cols values in row-major order. Entering a room adds its value to the knight's
// health, and he dies at 0 or below. By default he walks from the top-left room to the bottom-right
// one, moving right or down; Options.Movement frees him.
// Results are exact. Beside an error, a health is always Unreachable.
//
// The package calls the installed C library, which it finds through pkg-config. It copies no cells,
// and any number of goroutines may call it at once.
package dungeon

// #cgo pkg-config: dungeon
// #include <dungeon.h>
import "C"

import (
	"math"
	"unsafe"
)

// Unreachable stands in a map or a batch's answers where no route can be survived.
const Unreachable int64 = C.DUNGEON_UNREACHABLE

// Undecided stands in a batch's answers, or in an estimated map, for what is too hard.
const Undecided int64 = C.DUNGEON_UNDECIDED

// Exit is the value of an exit, under Options.Exits.
const Exit int32 = C.DUNGEON_EXIT

// A Movement says how the knight moves. With all but TowardGoal, a trap hurts each time it is
// entered, a potion is drunk once, and a call can give ErrTooHard.
type Movement int

// The movements.
const (
	TowardGoal              Movement = iota // each move takes him one row or one column closer to the goal
	FourWay                                 // up, down, left and right, in any order
	EightWay                                // the diagonals too, whatever lies beside them
	EightWayNoCornerCutting                 // the diagonals too, unless there is a wall, a lock or a one-way room on either side
)

var movementFlags = [...]C.uint32_t{
	FourWay:                 C.DUNGEON_FOUR_WAY,
	EightWay:                C.DUNGEON_EIGHT_WAY,
	EightWayNoCornerCutting: C.DUNGEON_EIGHT_WAY | C.DUNGEON_NO_CORNER_CUTTING,
}

// A Room is a place in a level, counted from 0 at the top-left.
type Room struct{ Row, Col int32 }

// A Step is one room of a route, with the knight's health on entering and on leaving it.
type Step struct {
	Room
	HPBefore, HPAfter int64
}

// The library writes Steps directly, so this fails to compile if their size differs from C's.
var _ [C.sizeof_DungeonStep]byte = [unsafe.Sizeof(Step{})]byte{}

// Options say how to read a level and the rules to play it by. A nil *Options means the defaults.
type Options struct {
	Stride int    // cells from one row to the next, or 0 for cols
	Wall   *int32 // rooms of this value cannot be entered
	Start  Room   // the first room
	Goal   *Room  // the last room, or nil for bottom-right
	MaxHP  int64  // health never exceeds this, or 0 for no cap
	FullHP bool   // find the least full bar that the knight starts with and cannot heal past

	Movement Movement // TowardGoal by default; the next three need another
	Exits    bool     // in place of Goal: every room of Exit is a goal, and is worth 0
	Estimate bool     // if the least health is too hard but a win was found, give a health that is enough
	Shortest bool     // a route has the fewest steps of all that the health survives
	Entities bool     // cells may be what Monster, Key and the others give

	Keys      [Colours]uint8 // with Entities, how many keys of each colour he starts with
	HP        int64          // ask whether this health wins, or 0 for the least; WithHP sets it to a player's
	WorkLimit uint64         // the search's steps for an answer: 0 for ten million, math.MaxUint64 for no limit
	Entrance  bool           // with Entities, in place of Start: he starts in the one room of Entrance
}

// WithHP returns a copy of the options that asks about a player with this health. With 0 or less he
// is dead, and has no route.
func (o *Options) WithHP(hp int64) *Options {
	var given Options
	if o != nil {
		given = *o
	}
	if given.HP = hp; hp == 0 {
		given.HP = -1
	}
	return &given
}

// Wins reports whether a player with this health can win. It is false beside an error, and having
// no route is not one.
func Wins(cells []int32, rows, cols int, hp int64, options *Options) (bool, error) {
	_, err := Solve(cells, rows, cols, options.WithHP(hp))
	if err == ErrNoRoute {
		return false, nil
	}
	return err == nil, err
}

// MinHP returns the least starting health from the top-left room to the bottom-right one.
func MinHP(cells []int32, rows, cols int) (int64, error) {
	return Solve(cells, rows, cols, nil)
}

// Solve returns the least starting health, or Options.HP if that is set and wins, or ErrNoRoute.
func Solve(cells []int32, rows, cols int, options *Options) (int64, error) {
	l, err := newLevel(cells, rows, cols, 1, options)
	if err != nil {
		return Unreachable, err
	}
	return result(C.dungeon_solve(l.cells, l.rows, l.cols, l.options))
}

// Route returns every room of a route that the health of Solve survives, or ErrNoRoute.
// It reuses buf if that has a capacity of rows+cols-1, and the route fits.
func Route(cells []int32, rows, cols int, options *Options, buf []Step) ([]Step, error) {
	l, err := newLevel(cells, rows, cols, 1, options)
	if err != nil {
		return nil, err
	}
	fill := func(steps []Step) (int64, error) {
		return result(C.dungeon_route(l.cells, l.rows, l.cols, l.options, (*C.DungeonStep)(first(steps)), C.size_t(len(steps))))
	}
	// Asking for the size repeats the search, so a generous guess comes first.
	free := options != nil && options.Movement != TowardGoal
	if free && cap(buf) < rows+cols-1 {
		buf = make([]Step, 8*(rows+cols))
	}
	buf = sized(buf, rows+cols-1)
	count, err := fill(buf[:cap(buf)])
	if free && err == ErrBuffer {
		if count, err = fill(nil); err == nil {
			buf = make([]Step, count)
			count, err = fill(buf)
		}
	}
	if err != nil {
		return nil, err
	}
	if count == 0 {
		return nil, ErrNoRoute
	}
	return buf[:count], nil
}

// HPMap returns, for each room, the least health to enter it with and reach the goal, and the
// answer of Solve. The map comes with ErrNoRoute too, since that is when a designer looks at it.
// It reuses buf if that has a capacity of rows*cols.
func HPMap(cells []int32, rows, cols int, options *Options, buf []int64) (need []int64, hp int64, err error) {
	l, err := newLevel(cells, rows, cols, 1, options)
	if err != nil {
		return nil, Unreachable, err
	}
	need = sized(buf, rows*cols)
	hp, err = result(C.dungeon_hp_map(l.cells, l.rows, l.cols, l.options, (*C.int64_t)(first(need)), C.size_t(len(need))))
	if err != nil && err != ErrNoRoute {
		return nil, Unreachable, err
	}
	return need, hp, err
}

// SolveBatch returns each level's least starting health, Unreachable or Undecided, and how many have
// a route. Level k starts at cells[k*rows*stride]. It reuses buf if that has a capacity of levels.
func SolveBatch(cells []int32, rows, cols, levels int, options *Options, buf []int64) (answers []int64, solvable int, err error) {
	l, err := newLevel(cells, rows, cols, levels, options)
	if err != nil {
		return nil, 0, err
	}
	answers = sized(buf, levels)
	n := C.size_t(levels)
	count, err := result(C.dungeon_solve_batch(l.cells, l.rows, l.cols, l.options, n, (*C.int64_t)(first(answers)), n))
	if err != nil {
		return nil, 0, err
	}
	return answers, int(count), nil
}

// Version returns the version of the C library.
func Version() string { return C.GoString(C.dungeon_version()) }

// SIMD returns the instruction set in use, such as "avx2" or "neon".
func SIMD() string { return C.GoString(C.dungeon_simd()) }

// A level holds arguments with which C cannot read outside the slice.
type level struct {
	cells      *C.int
	rows, cols C.size_t
	options    *C.DungeonOptions
}

func newLevel(cells []int32, rows, cols, levels int, options *Options) (level, error) {
	stride := cols
	if options != nil && options.Stride != 0 {
		stride = options.Stride
	}
	switch {
	case rows == 0 || cols == 0:
		return level{}, ErrEmpty
	case rows < 0 || cols < 0 || levels < 0 || rows > math.MaxInt32 || cols > math.MaxInt32:
		return level{}, ErrTooLarge
	case stride < cols || stride > math.MaxInt32 || options != nil && uint(options.Movement) >= uint(len(movementFlags)):
		return level{}, ErrOptions
	case levels > 0 && (len(cells) < cols || ((len(cells)-cols)/stride+1)/rows < levels):
		return level{}, ErrBuffer
	}
	return level{(*C.int)(first(cells)), C.size_t(rows), C.size_t(cols), options.toC()}, nil
}

func (o *Options) toC() *C.DungeonOptions {
	if o == nil {
		return nil
	}
	c := &C.DungeonOptions{
		size:       C.sizeof_DungeonOptions,
		flags:      movementFlags[o.Movement],
		stride:     C.uint32_t(o.Stride),
		start:      o.Start.toC(),
		max_hp:     C.int64_t(o.MaxHP),
		hp:         C.int64_t(o.HP),
		work_limit: C.uint64_t(o.WorkLimit),
	}
	for colour, count := range o.Keys {
		c.keys[colour] = C.uint8_t(count)
	}
	if o.Wall != nil {
		c.flags |= C.DUNGEON_USE_WALL
		c.wall = C.int32_t(*o.Wall)
	}
	if o.Goal != nil {
		c.flags |= C.DUNGEON_USE_GOAL
		c.goal = o.Goal.toC()
	}
	if o.FullHP {
		c.flags |= C.DUNGEON_FULL_HP
	}
	if o.Exits {
		c.flags |= C.DUNGEON_USE_EXITS
	}
	if o.Estimate {
		c.flags |= C.DUNGEON_ESTIMATE
	}
	if o.Shortest {
		c.flags |= C.DUNGEON_SHORTEST
	}
	if o.Entities {
		c.flags |= C.DUNGEON_USE_ENTITIES
	}
	if o.Entrance {
		c.flags |= C.DUNGEON_USE_ENTRANCE
	}
	return c
}

// A negative coordinate becomes a huge one, which the library refuses.
func (r Room) toC() C.DungeonRoom {
	return C.DungeonRoom{row: C.uint32_t(r.Row), col: C.uint32_t(r.Col)}
}

func result(raw C.int64_t) (int64, error) {
	switch {
	case raw < 0:
		return Unreachable, Error(raw)
	case int64(raw) == Unreachable:
		return Unreachable, ErrNoRoute
	}
	return int64(raw), nil
}

func sized[T any](buf []T, n int) []T {
	if cap(buf) < n {
		return make([]T, n)
	}
	return buf[:n]
}

func first[T any](values []T) unsafe.Pointer {
	if len(values) == 0 {
		return nil
	}
	return unsafe.Pointer(&values[0])
}
