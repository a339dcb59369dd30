/* Built on its own with -O3 -march=native. Scratch is the caller's, so nothing here allocates. */
#include "baseline.h"

#include <dungeon.h>
#include <string.h>

#define ONE_ROW(name, T, LARGEST)                                                                  \
    int64_t name(const int *cells, size_t rows, size_t cols, void *scratch) {                      \
        typedef T Need;                                                                            \
        Need *need = scratch;                                                                      \
        for (size_t j = 0; j < cols; j++)                                                          \
            need[j] = LARGEST;                                                                     \
        need[cols - 1] = 1;                                                                        \
        for (size_t i = rows; i-- > 0;) {                                                          \
            T right = LARGEST;                                                                     \
            for (size_t j = cols; j-- > 0;) {                                                      \
                T here = MIN(right, need[j]) - cells[i * cols + j];                                \
                need[j] = right = MAX(here, 1);                                                    \
            }                                                                                      \
        }                                                                                          \
        return need[0];                                                                            \
    }

ONE_ROW(one_row, int, INT_MAX)
ONE_ROW(one_row_64, int64_t, INT64_MAX)

static inline int64_t with_rules(const int *cells, size_t rows, size_t cols, void *scratch,
                                 const int cap) {
    int *need = scratch;
    for (size_t j = 0; j < cols; j++)
        need[j] = INT_MAX;
    need[cols - 1] = 1;
    for (size_t i = rows; i-- > 0;) {
        int right = INT_MAX;
        for (size_t j = cols; j-- > 0;) {
            int cell = cells[i * cols + j], next = MIN(right, need[j]);
            int here = cell == WALL || next == INT_MAX ? INT_MAX : MAX(next - cell, 1);
            need[j] = right = here > cap ? INT_MAX : here;
        }
    }
    return need[0] == INT_MAX ? INT64_MAX : need[0];
}

int64_t one_row_rules(const int *cells, size_t rows, size_t cols, void *scratch) {
    return with_rules(cells, rows, cols, scratch, CAP);
}

int64_t one_row_high_cap(const int *cells, size_t rows, size_t cols, void *scratch) {
    return with_rules(cells, rows, cols, scratch, 10 * CAP);
}

int64_t full_table(const int *cells, size_t rows, size_t cols, void *scratch) {
    int *need = scratch;
    size_t width = cols + 1;
    for (size_t j = 0; j < cols; j++)
        need[rows * width + j] = INT_MAX;
    need[rows * width + cols - 1] = 1;
    for (size_t i = rows; i-- > 0;) {
        int right = need[i * width + cols] = INT_MAX;
        for (size_t j = cols; j-- > 0;) {
            int here = MIN(right, need[(i + 1) * width + j]) - cells[i * cols + j];
            need[i * width + j] = right = MAX(here, 1);
        }
    }
    return need[0];
}

int64_t table_and_walk(const int *cells, size_t rows, size_t cols, void *scratch) {
    size_t width = cols + 1, i = 0, j = 0;
    const int *need = scratch;
    DungeonStep *steps = (DungeonStep *)((int64_t *)scratch + ((rows + 1) * width + 1) / 2);
    int64_t hp = full_table(cells, rows, cols, scratch);
    for (size_t k = 0; k < rows + cols - 1; k++) {
        steps[k] = (DungeonStep){{(uint32_t)i, (uint32_t)j}, hp, hp + cells[i * cols + j]};
        hp = steps[k].hp_after;
        size_t down = need[(i + 1) * width + j] <= need[i * width + j + 1];
        i += down;
        j += !down;
    }
    return steps[0].hp_before;
}

static int survives(const int *cells, size_t rows, size_t cols, int *need, int cap) {
    enum { DEAD = INT_MAX / 2 };
    for (size_t j = 0; j < cols; j++)
        need[j] = DEAD;
    need[cols - 1] = 1;
    for (size_t i = rows; i-- > 0;) {
        int right = DEAD;
        for (size_t j = cols; j-- > 0;) {
            int here = MIN(right, need[j]) - cells[i * cols + j];
            need[j] = right = here > cap ? DEAD : MAX(here, 1);
        }
    }
    return need[0] != DEAD;
}

/* It tries the same bars as the library. */
int64_t full_bar(const int *cells, size_t rows, size_t cols, void *scratch) {
    int64_t low = one_row(cells, rows, cols, scratch), high = INT_MAX;
    while (low < high) {
        int64_t bar = MIN(2 * low, (low + high) / 2);
        if (survives(cells, rows, cols, scratch, (int)bar))
            high = bar;
        else
            low = bar + 1;
    }
    return low;
}

int64_t plain_read(const int *cells, size_t rows, size_t cols, void *scratch) {
    unsigned sum = 0;
    (void)scratch;
    for (size_t i = 0; i < rows * cols; i++)
        sum += (unsigned)cells[i];
    return sum;
}

/* An entry of the heap is the damage above the state, which is the room above the keys held. Only
 * entering a room costs, so the first way found into a state is the best, and none is queued twice.
 */
__attribute__((always_inline)) static inline int64_t
shortest_path(const int *cells, size_t rows, size_t cols, void *scratch, const int colours) {
    uint32_t width = (uint32_t)cols, rooms = (uint32_t)(rows * cols), len = 1;
    uint64_t *heap = scratch;
    unsigned char *seen = memset(heap + (rooms << colours), 0, rooms << colours);
    heap[0] = (uint64_t)MAX(-cells[0], 0) << 32;
    seen[0] = 1;
    while (len > 0) {
        uint64_t top = heap[0], last = heap[--len];
        uint32_t room = (uint32_t)top >> colours, col = room % width, at = 0;
        if (room == rooms - 1)
            return (int64_t)(top >> 32) + 1;
        for (uint32_t child = 1; child < len; at = child, child = 2 * at + 1) {
            child += child + 1 < len && heap[child + 1] < heap[child];
            if (last <= heap[child])
                break;
            heap[at] = heap[child];
        }
        heap[at] = last;

        const uint32_t beside[4] = {room - width, room + width, col > 0 ? room - 1 : rooms,
                                    col + 1 < width ? room + 1 : rooms};
        for (int i = 0; i < 4; i++) {
            uint32_t next = beside[i], keys = (uint32_t)top & ((1u << colours) - 1);
            if (next >= rooms)
                continue;
            if (colours && cells[next] >= DUNGEON_KEY(0)) {
                uint32_t key = 1u << (cells[next] & 3);
                if (cells[next] >= DUNGEON_GATE(0) && !(keys & key))
                    continue;
                keys |= key;
            }
            uint32_t state = next << colours | keys;
            if (seen[state] || cells[next] == WALL)
                continue;
            seen[state] = 1;
            uint64_t entry = ((top >> 32) + (uint64_t)MAX(-cells[next], 0)) << 32 | state;
            for (at = len++; at > 0 && entry < heap[(at - 1) / 2]; at = (at - 1) / 2)
                heap[at] = heap[(at - 1) / 2];
            heap[at] = entry;
        }
    }
    return INT64_MAX;
}

int64_t dijkstra(const int *cells, size_t rows, size_t cols, void *scratch) {
    return shortest_path(cells, rows, cols, scratch, 0);
}

int64_t dijkstra_with_keys(const int *cells, size_t rows, size_t cols, void *scratch) {
    return shortest_path(cells, rows, cols, scratch, 4);
}
