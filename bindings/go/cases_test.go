package dungeon_test

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"dungeon"
)

// parse reads a token such as "start=0,2" or "key:1".
func parse(token string) (name string, a, b int) {
	parts := append(strings.FieldsFunc(token, func(c rune) bool { return strings.ContainsRune(":=,", c) }), "", "")
	a, _ = strconv.Atoi(parts[1])
	b, _ = strconv.Atoi(parts[2])
	return parts[0], a, b
}

func cell(token string) int32 {
	if value, err := strconv.Atoi(token); err == nil {
		return int32(value)
	}
	name, a, b := parse(token)
	return map[string]int32{
		"exit": dungeon.Exit, "entrance": dungeon.Entrance, "monster": dungeon.Monster(a), "key": dungeon.Key(a),
		"door": dungeon.Door(a), "gate": dungeon.Gate(a), "gated_exit": dungeon.GatedExit(a), "stairs": dungeon.Stairs(a),
		"warp": dungeon.Warp(a), "part": dungeon.Part(dungeon.Direction(a)),
		"one_way": dungeon.OneWay(dungeon.Direction(a), dungeon.Direction(b)),
	}[name]
}

func set(o *dungeon.Options, token string) {
	name, a, b := parse(token)
	wall, room := int32(a), dungeon.Room{Row: int32(a), Col: int32(b)}
	switch name {
	case "movement":
		o.Movement = map[string]dungeon.Movement{
			"four_way": dungeon.FourWay, "eight_way": dungeon.EightWay, "eight_way_no_corner_cutting": dungeon.EightWayNoCornerCutting,
		}[token[len("movement="):]]
	case "wall":
		o.Wall = &wall
	case "start":
		o.Start = room
	case "goal":
		o.Goal = &room
	case "keys":
		o.Keys[a] = uint8(b)
	case "max_hp":
		o.MaxHP = int64(a)
	case "hp":
		*o = *o.WithHP(int64(a))
	case "work_limit":
		o.WorkLimit = uint64(a)
	default:
		*map[string]*bool{"full_hp": &o.FullHP, "exits": &o.Exits, "estimate": &o.Estimate, "shortest": &o.Shortest, "entities": &o.Entities, "entrance": &o.Entrance}[name] = true
	}
}

func answer(call string, cells []int32, rows, cols int, options *dungeon.Options) (words []string, err error) {
	healths := make([]int64, 1)
	switch call {
	case "solve":
		healths[0], err = dungeon.Solve(cells, rows, cols, options)
	case "map":
		healths, _, err = dungeon.HPMap(cells, rows, cols, options, nil)
	case "batch":
		healths, _, err = dungeon.SolveBatch(cells, rows/2, cols, 2, options, nil)
	case "audit":
		found, marks, err := dungeon.Audit(cells, rows, cols, options, nil)
		names := map[dungeon.Findings]string{
			dungeon.Sound: "sound", dungeon.SoftLock: "soft_lock", dungeon.Unreached: "unreached", dungeon.NoWay | dungeon.Unreached: "no_way unreached",
		}
		return []string{names[found], strings.Trim(fmt.Sprint(marks), "[]")}, err
	default:
		steps, err := dungeon.Route(cells, rows, cols, options, nil)
		for _, step := range steps {
			words = append(words, fmt.Sprintf("%d,%d,%d,%d", step.Row, step.Col, step.HPBefore, step.HPAfter))
		}
		if errors.Is(err, dungeon.ErrNoRoute) {
			words = []string{"none"}
		} else if call == "steps" {
			words = []string{fmt.Sprint(len(steps))}
		}
		return words, err
	}
	names := strings.NewReplacer(fmt.Sprint(dungeon.Unreachable), "none", fmt.Sprint(dungeon.Undecided), "undecided", "[", "", "]", "")
	return []string{names.Replace(fmt.Sprint(healths))}, err
}

func TestSharedCases(t *testing.T) {
	file, err := os.ReadFile("../../tests/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(string(file), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		fields := strings.Split(line, "|")
		var options dungeon.Options
		for _, token := range strings.Fields(fields[1]) {
			set(&options, token)
		}
		var cells []int32
		for _, token := range strings.Fields(strings.ReplaceAll(fields[2], "/", "")) {
			cells = append(cells, cell(token))
		}
		rows, want := strings.Count(fields[2], "/")+1, strings.TrimSpace(fields[3])
		words, err := answer(strings.TrimSpace(fields[0]), cells, rows, len(cells)/rows, &options)
		if err != nil && !errors.Is(err, dungeon.ErrNoRoute) {
			isTooHard := errors.Is(err, dungeon.ErrTooHard)
			if !strings.HasPrefix(want, "error") || !strings.Contains(err.Error(), want[len("error"):]) || isTooHard != strings.Contains(want, "estimate") {
				t.Errorf("%s: got %v", line, err)
			}
		} else if strings.Join(words, " ") != want {
			t.Errorf("%s: got %v", line, words)
		}
	}
}
