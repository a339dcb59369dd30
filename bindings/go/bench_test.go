package dungeon_test

import (
	"fmt"
	"math"
	"reflect"
	"testing"
	"time"

	"dungeon"
)

// plainLoop is what a user would write instead. need is scratch for one row.
func plainLoop(cells []int32, rows, cols int, need []int64) int64 {
	need = need[:cols]
	for j := range need {
		need[j] = math.MaxInt64
	}
	need[cols-1] = 1
	for i := rows - 1; i >= 0; i-- {
		row, right := cells[i*cols:][:cols], int64(math.MaxInt64)
		for j := cols - 1; j >= 0; j-- {
			if need[j] < right {
				right = need[j]
			}
			if right -= int64(row[j]); right < 1 {
				right = 1
			}
			need[j] = right
		}
	}
	return need[0]
}

// BenchmarkLevels solves a pool of different levels in three ways, and reports the time for one.
func BenchmarkLevels(b *testing.B) {
	cells := randomCells(1 << 20)
	for _, side := range []int{4, 8, 12, 16, 32, 64, 200} {
		levels, scratch := len(cells)/(side*side), make([]int64, side)
		plain := func(answers []int64) {
			for k := range answers {
				answers[k] = plainLoop(cells[k*side*side:], side, side, scratch)
			}
		}
		want := make([]int64, levels)
		plain(want)
		run := func(name string, solve func([]int64)) {
			b.Run(fmt.Sprintf("%dx%d/%s", side, side, name), func(b *testing.B) {
				answers, start := make([]int64, levels), time.Now()
				for i := 0; i < b.N; i++ {
					solve(answers)
				}
				b.ReportMetric(float64(time.Since(start))/float64(b.N*levels), "ns/level")
				if !reflect.DeepEqual(answers, want) {
					b.Fatal("the answers differ")
				}
			})
		}
		run("Go", plain)
		run("MinHP", func(answers []int64) {
			for k := range answers {
				answers[k], _ = dungeon.MinHP(cells[k*side*side:], side, side)
			}
		})
		run("SolveBatch", func(answers []int64) {
			_, _, _ = dungeon.SolveBatch(cells, side, side, levels, nil, answers)
		})
	}
}
