package dungeon_test

import (
	"errors"
	"math"
	"math/rand"
	"reflect"
	"strings"
	"sync"
	"testing"

	"dungeon"
)

func randomCells(n int) []int32 {
	random, cells := rand.New(rand.NewSource(174)), make([]int32, n)
	for i := range cells {
		cells[i] = random.Int31n(1400) - 1000
	}
	return cells
}

func TestManyGoroutinesShareOneLevel(t *testing.T) {
	cells := randomCells(64 * 300)
	var group sync.WaitGroup
	for rows := 1; rows <= 64; rows++ {
		group.Add(1)
		go func(rows int) {
			defer group.Done()
			for cols := 1; cols <= 300; cols += 23 {
				hp, _ := dungeon.MinHP(cells, rows, cols)
				steps, _ := dungeon.Route(cells, rows, cols, nil, nil)
				need, _, _ := dungeon.HPMap(cells, rows, cols, nil, nil)
				answers, _, _ := dungeon.SolveBatch(cells, rows, cols, 1, nil, nil)
				if hp < 1 || steps[0].HPBefore != hp || need[0] != hp || answers[0] != hp {
					t.Errorf("%d x %d: the calls do not all give %d", rows, cols, hp)
				}
			}
		}(rows)
	}
	group.Wait()
}

func TestOptions(t *testing.T) {
	wall := int32(-3)
	for want, options := range map[int64]dungeon.Options{
		8:  {Wall: &wall},
		1:  {Start: dungeon.Room{Row: 2}, Goal: &dungeon.Room{Col: 2}},
		16: {Goal: &dungeon.Room{Row: 1, Col: 1}},
	} {
		if hp, err := dungeon.Solve(level, 3, 3, &options); hp != want {
			t.Errorf("%+v: got %d, %v; want %d", options, hp, err, want)
		}
	}
	if hp, err := dungeon.Solve(level[:5], 2, 2, &dungeon.Options{Stride: 3}); hp != 16 {
		t.Errorf("strided: got %d, %v", hp, err)
	}
}

func TestNoRoute(t *testing.T) {
	wall, u := int32(9), dungeon.Unreachable
	cells, options := []int32{0, 9, 9, 0}, &dungeon.Options{Wall: &wall}
	if _, err := dungeon.Route(cells, 2, 2, options, nil); !errors.Is(err, dungeon.ErrNoRoute) {
		t.Errorf("route: %v", err)
	}
	need, _, err := dungeon.HPMap(cells, 2, 2, options, nil)
	if !errors.Is(err, dungeon.ErrNoRoute) || !reflect.DeepEqual(need, []int64{u, u, u, 1}) {
		t.Errorf("map: %v, %v", need, err)
	}
	if answers, n, err := dungeon.SolveBatch(cells, 2, 2, 1, options, nil); err != nil || n != 0 || answers[0] != u {
		t.Errorf("batch: %v, %d, %v", answers, n, err)
	}
}

func TestFreeMovement(t *testing.T) {
	wall := int32(9)
	for movement, want := range map[dungeon.Movement]error{
		dungeon.FourWay: dungeon.ErrNoRoute, dungeon.EightWay: nil, dungeon.EightWayNoCornerCutting: dungeon.ErrNoRoute,
		-1: dungeon.ErrOptions, 4: dungeon.ErrOptions,
	} {
		if _, err := dungeon.Solve([]int32{0, 9, 9, 0}, 2, 2, &dungeon.Options{Wall: &wall, Movement: movement}); !errors.Is(err, want) {
			t.Errorf("movement %d: got %v", movement, err)
		}
	}
	// The route turns back for the potion, and so outgrows the buffer.
	options := &dungeon.Options{Movement: dungeon.FourWay, Exits: true, Start: dungeon.Room{Col: 1}}
	for _, buf := range [][]dungeon.Step{nil, make([]dungeon.Step, 4)} {
		if steps, err := dungeon.Route([]int32{5, 0, -5, dungeon.Exit}, 1, 4, options, buf); len(steps) != 5 || steps[0].HPBefore != 1 {
			t.Errorf("got %v, %v", steps, err)
		}
	}
}

var locked = []int32{dungeon.Key(0), dungeon.Monster(3), -1, dungeon.Door(0), -2, dungeon.Gate(1), 0}

func lockedRules() dungeon.Options {
	return dungeon.Options{Movement: dungeon.FourWay, Entities: true, Start: dungeon.Room{Col: 2}, Keys: [dungeon.Colours]uint8{1: 1}}
}

func TestEntities(t *testing.T) {
	options := lockedRules()
	for given, want := range map[int64]int64{0: 8, 7: dungeon.Unreachable, 20: 20} {
		options.HP = given
		if hp, err := dungeon.Solve(locked, 1, 7, &options); hp != want {
			t.Errorf("with %d: got %d, %v", given, hp, err)
		}
	}
	options.HP, options.Exits = 0, true
	if options == lockedRules() {
		t.Error("options must be comparable")
	}
	if hp, err := dungeon.Solve([]int32{dungeon.GatedExit(1), dungeon.Stairs(9), -5, -1, dungeon.Stairs(9)}, 1, 5, &options); hp != 6 {
		t.Errorf("got %d, %v", hp, err)
	}
	for _, bad := range []int32{dungeon.Key(1 << 24), dungeon.Door(-1), dungeon.Monster(1 << 28), dungeon.Stairs(1 << 16), dungeon.OneWay(0, 16), dungeon.Warp(-1), dungeon.Part(3)} {
		if _, err := dungeon.Solve([]int32{0, 0, bad}, 1, 3, &options); !errors.Is(err, dungeon.ErrCell) {
			t.Errorf("%x: %v", bad, err)
		}
	}
}

func TestAudit(t *testing.T) {
	cells := []int32{dungeon.Key(0), dungeon.Entrance, dungeon.OneWay(dungeon.Right, dungeon.Right), dungeon.Door(0), dungeon.Part(dungeon.Left), dungeon.Warp(1)}
	options := &dungeon.Options{Movement: dungeon.FourWay, Entities: true, Entrance: true}
	if found, marks, err := dungeon.Audit(cells, 1, 6, options, nil); found != dungeon.SoftLock || marks[2] != dungeon.Reached|dungeon.Strands {
		t.Errorf("got %d, %v, %v", found, marks, err)
	}
	if found, _, err := dungeon.Audit(cells, 1, 6, nil, nil); found == dungeon.Sound || !errors.Is(err, dungeon.ErrOptions) {
		t.Errorf("got %d, %v", found, err)
	}
}

func TestWins(t *testing.T) {
	for hp, want := range map[int64]bool{-1: false, 0: false, 10: false, 11: true} {
		if wins, err := dungeon.Wins([]int32{-5, -5}, 1, 2, hp, nil); wins != want || err != nil {
			t.Errorf("with %d: got %v, %v", hp, wins, err)
		}
	}
	if wins, err := dungeon.Wins(nil, 1, 2, 5, nil); wins || !errors.Is(err, dungeon.ErrBuffer) {
		t.Errorf("got %v, %v", wins, err)
	}
}

func TestTooHard(t *testing.T) {
	options := lockedRules()
	options.WorkLimit = 1
	if _, err := dungeon.Route(locked, 1, 7, &options, nil); !errors.Is(err, dungeon.ErrTooHard) || !strings.Contains(err.Error(), "ask for an estimate") {
		t.Errorf("route: %v", err)
	}
	if answers, n, err := dungeon.SolveBatch(locked, 1, 7, 1, &options, nil); err != nil || n != 0 || answers[0] != dungeon.Undecided {
		t.Errorf("batch: %v, %d, %v", answers, n, err)
	}
	options.Estimate = true
	if _, err := dungeon.Solve(locked, 1, 7, &options); errors.Is(err, dungeon.ErrNoRoute) {
		t.Errorf("estimate: %v", err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		cells      []int32
		rows, cols int
		options    dungeon.Options
		want       error
	}{
		{nil, 0, 3, dungeon.Options{}, dungeon.ErrEmpty},
		{level, -3, -3, dungeon.Options{}, dungeon.ErrTooLarge},
		{nil, 1, 1, dungeon.Options{}, dungeon.ErrBuffer},
		{level[:8], 3, 3, dungeon.Options{}, dungeon.ErrBuffer},
		{level, math.MaxInt32, math.MaxInt32, dungeon.Options{}, dungeon.ErrBuffer},
		{level, 3, 3, dungeon.Options{Stride: 4}, dungeon.ErrBuffer},
		{level, 3, 3, dungeon.Options{Stride: -3}, dungeon.ErrOptions},
		{level, 3, 3, dungeon.Options{MaxHP: -1}, dungeon.ErrOptions},
		{level, 3, 3, dungeon.Options{Start: dungeon.Room{Row: -1}}, dungeon.ErrOutOfBounds},
	} {
		var errs [4]error
		var solved, mapped int64
		solved, errs[0] = dungeon.Solve(c.cells, c.rows, c.cols, &c.options)
		_, errs[1] = dungeon.Route(c.cells, c.rows, c.cols, &c.options, nil)
		_, mapped, errs[2] = dungeon.HPMap(c.cells, c.rows, c.cols, &c.options, nil)
		_, _, errs[3] = dungeon.SolveBatch(c.cells, c.rows, c.cols, 1, &c.options, nil)
		for _, err := range errs {
			if !errors.Is(err, c.want) || solved != dungeon.Unreachable || mapped != solved {
				t.Errorf("%+v: got %v", c, err)
			}
		}
	}
	for levels, want := range map[int]error{-1: dungeon.ErrTooLarge, 0: nil, 4: dungeon.ErrBuffer} {
		if _, _, err := dungeon.SolveBatch(level, 1, 3, levels, nil, nil); !errors.Is(err, want) {
			t.Errorf("%d levels: got %v", levels, err)
		}
	}
}

func TestBuffersAreReused(t *testing.T) {
	steps, need := make([]dungeon.Step, 0, 5), make([]int64, 9)
	allocations := testing.AllocsPerRun(10, func() {
		steps, _ = dungeon.Route(level, 3, 3, nil, steps)
		need, _, _ = dungeon.HPMap(level, 3, 3, nil, need)
	})
	if allocations != 0 || len(steps) != 5 || need[0] != 7 {
		t.Errorf("%v allocations, %v, %v", allocations, steps, need)
	}
}

func TestTexts(t *testing.T) {
	if !strings.Contains(dungeon.ErrEmpty.Error(), "empty") || strings.Count(dungeon.Version(), ".") != 2 || dungeon.SIMD() == "" {
		t.Error(dungeon.ErrEmpty, dungeon.Version(), dungeon.SIMD())
	}
}
