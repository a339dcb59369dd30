/* Watches the heap, and fails allocations on demand. It replaces glibc's allocator, and needs
 * glibc. */
#ifndef HEAP_H
#define HEAP_H

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

static struct {
    size_t calls, failing; /* `failing` counts from 1; 0 is none */
    long long in_use, peak;
} heap;

static inline void reset_heap(void) { heap.calls = 0, heap.in_use = heap.peak = 0; }

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *memory);

static void *counted(void *memory) {
    heap.in_use += (long long)malloc_usable_size(memory);
    heap.peak = heap.in_use > heap.peak ? heap.in_use : heap.peak;
    return memory;
}

void *realloc(void *memory, size_t size) {
    if (++heap.calls == heap.failing)
        return NULL;
    heap.in_use -= (long long)malloc_usable_size(memory);
    return counted(__libc_realloc(memory, size));
}
void *malloc(size_t size) {
    return ++heap.calls == heap.failing ? NULL : counted(__libc_malloc(size));
}
void *calloc(size_t count, size_t size) {
    return ++heap.calls == heap.failing ? NULL : counted(__libc_calloc(count, size));
}
int posix_memalign(void **memory, size_t alignment, size_t size) {
    *memory = ++heap.calls == heap.failing ? NULL : counted(__libc_memalign(alignment, size));
    return *memory ? 0 : ENOMEM;
}
void free(void *memory) {
    heap.in_use -= (long long)malloc_usable_size(memory);
    __libc_free(memory);
}

#endif
