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

func TestStride(t *testing.T) {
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

func TestARouteOutgrowsItsBuffer(t *testing.T) {
	options := &dungeon.Options{Movement: dungeon.FourWay, Start: dungeon.Room{Col: 1}}
	if steps, err := dungeon.Route([]int32{5, 0, -5, 0}, 1, 4, options, make([]dungeon.Step, 4)); len(steps) != 5 {
		t.Errorf("got %v, %v", steps, err)
	}
	if *options == (dungeon.Options{}) {
		t.Error("options must be comparable")
	}
}

func TestAFailedAuditIsNotSound(t *testing.T) {
	if found, _, err := dungeon.Audit(level, 3, 3, nil, nil); found == dungeon.Sound || !errors.Is(err, dungeon.ErrOptions) {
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
		{level, 3, 3, dungeon.Options{Movement: -1}, dungeon.ErrOptions},
		{level, 3, 3, dungeon.Options{Movement: 4}, dungeon.ErrOptions},
		{[]int32{dungeon.Door(-1)}, 1, 1, dungeon.Options{Movement: dungeon.FourWay, Entities: true}, dungeon.ErrCell},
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
