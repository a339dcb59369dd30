package dungeon

// #include <dungeon.h>
// enum {
//   monster = DUNGEON_MONSTER(0), key = DUNGEON_KEY(0), door = DUNGEON_DOOR(0),
//   gate = DUNGEON_GATE(0), gated_exit = DUNGEON_GATED_EXIT(0), stairs = DUNGEON_STAIRS(0),
//   one_way = DUNGEON_ONE_WAY(0, 0), warp = DUNGEON_WARP(0), part = DUNGEON_PART(0)
// };
import "C"

// Colours is the number of colours of keys and locks. They count from 0.
const Colours = C.DUNGEON_COLOURS

// Entrance is the value of the start, under Options.Entrance.
const Entrance int32 = C.DUNGEON_ENTRANCE

// A Direction is one of the four, or several joined with |.
type Direction int

// The directions. Up is towards row 0.
const (
	Up     Direction = C.DUNGEON_UP
	Down   Direction = C.DUNGEON_DOWN
	Left   Direction = C.DUNGEON_LEFT
	Right  Direction = C.DUNGEON_RIGHT
	AnyWay Direction = C.DUNGEON_ANY_WAY
)

const noEntity = 1 << 30

// Monster returns the value of a room that hurts by damage, from 0 to 2^28 - 1, the first time.
//
// Like the other entities, it needs Options.Entities. A number out of range
// gives a value that is no entity, so that any call on the level returns ErrCell.
func Monster(damage int) int32 { return entity(C.monster, damage, 1<<28) }

// Key returns the value of a key, which he picks up. See Monster.
func Key(colour int) int32 { return entity(C.key, colour, Colours) }

// Door returns the value of a lock that uses up a key of its colour. See Monster.
func Door(colour int) int32 { return entity(C.door, colour, Colours) }

// Gate returns the value of a lock that needs a key of its colour, which he keeps. See Monster.
func Gate(colour int) int32 { return entity(C.gate, colour, Colours) }

// GatedExit returns the value of a gate that is also an exit, under Options.Exits. See Monster.
func GatedExit(colour int) int32 { return entity(C.gated_exit, colour, Colours) }

// Stairs returns the value of stairs. All with the same id, up to 65535, are neighbours. See Monster.
func Stairs(id int) int32 { return entity(C.stairs, id, 1<<16) }

// OneWay returns the value of a room that he enters only by a move in one of the directions in, and
// leaves only by one of out. A ledge is OneWay(Down, Down). See Monster.
func OneWay(in, out Direction) int32 {
	if (in|out)&^AnyWay != 0 {
		return noEntity
	}
	return C.one_way + int32(16*in+out)
}

// Warp returns the value of a room whose only moves are to the stairs of its id. See Monster.
func Warp(id int) int32 { return entity(C.warp, id, 1<<16) }

// Part returns the value of a room that belongs to the same thing as its neighbour in that one
// direction. See Monster.
func Part(direction Direction) int32 { return entity(C.part, int(direction), 16) }

func entity(first int32, number, count int) int32 {
	if number < 0 || number >= count {
		return noEntity
	}
	return first + int32(number)
}
