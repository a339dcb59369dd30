/* The loops a user would write instead of linking the library. */
#ifndef BASELINE_H
#define BASELINE_H

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { WALL = INT_MIN, CAP = 20000 };

typedef int64_t Loop(const int *cells, size_t rows, size_t cols, void *scratch);

Loop one_row;          /* the textbook loop, on one row of ints */
Loop one_row_64;       /* the same in 64 bits, which is exact for every int */
Loop one_row_rules;    /* the same with WALL and CAP, which small levels never reach */
Loop one_row_high_cap; /* the same with ten times CAP */
Loop full_table;       /* fills all (rows + 1) x (cols + 1) ints */
Loop table_and_walk;   /* the same, and then writes the steps of a route */
Loop full_bar;         /* bisects for the least full bar, with a loop under each cap */
Loop plain_read;       /* only sums the cells: the limit that memory sets */
Loop dijkstra; /* four ways around WALL, with a binary heap; it ignores potions and stops at the
                  goal */
Loop dijkstra_with_keys; /* the same over each room and set of keys held, for gates in 4 colours */

#endif
