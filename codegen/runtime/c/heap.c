// The buffers of a model. A freed one serves the next request of about its size, so that a second run allocates
// nothing and new buffers tend to be in the cache.
//
// Large ones lie side by side in huge pages, since a kernel that streams weights through small pages spends much of
// its time on translating addresses.

#include "runtime.h"
#include <sys/mman.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20, BUCKET_BITS = 10 };
/// A smaller block comes from `malloc`, where Valgrind sees its ends.
enum { LARGE_BLOCK = 128 << 10 };
/// What is not touched of it takes no memory.
enum { MAPPING = 64 << 20 };

/// Initialised bytes that start a cache line.
struct block {
  char *address;
  size_t size;
  /// The number of the call that was the newest when it was last freed.
  uint64_t last_call;
  struct blocks *owner;
  /// Its place in the owner's list.
  struct block *next, **link;
  struct block *next_in_bucket;
};

struct heap {
  pthread_mutex_t lock;
  uint64_t newest_call;
  size_t page;
  /// The part of the newest mapping that no block has.
  char *unused;
  size_t unused_size;
  /// By the highest bit of the size. The first of each list was freed last.
  struct blocks spare[64];
  /// All blocks, by address.
  struct block *buckets[1 << BUCKET_BITS];
};

static size_t rounded_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

static struct blocks *spare_for(struct heap *heap, size_t size) { return &heap->spare[63 - __builtin_clzll(size)]; }

static struct block **bucket_of(struct heap *heap, const void *address) {
  return &heap->buckets[(uintptr_t)address * 0x9e3779b97f4a7c15u >> (64 - BUCKET_BITS)];
}

/// The link to the block at `address`, or to null.
static struct block **find(struct heap *heap, const void *address) {
  struct block **link = bucket_of(heap, address);
  while (*link && (*link)->address != address) link = &(*link)->next_in_bucket;
  return link;
}

static void disown(struct block *block) {
  if (!block->owner) return;
  *block->link = block->next;
  if (block->next) block->next->link = block->link;
}

static void give(struct block *block, struct blocks *owner) {
  disown(block);
  block->owner = owner;
  block->link = &owner->first;
  block->next = owner->first;
  if (block->next) block->next->link = &block->next;
  owner->first = block;
}

static void make_spare(struct heap *heap, struct block *block) {
  block->last_call = heap->newest_call;
  give(block, spare_for(heap, block->size));
}

static char *take_pages(struct heap *heap, size_t size) {
  if (heap->unused_size < size) {
    const size_t length = HUGE_PAGE + (size < MAPPING ? MAPPING : size);
    char *start = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return NULL;
#ifdef MADV_HUGEPAGE
    madvise(start, length, MADV_HUGEPAGE);
#endif
    const size_t skipped = -(uintptr_t)start % HUGE_PAGE;
    if (skipped) munmap(start, skipped);
    if (heap->unused_size) munmap(heap->unused, heap->unused_size);
    heap->unused = start + skipped;
    heap->unused_size = length - skipped;
  }
  heap->unused += size;
  heap->unused_size -= size;
  return heap->unused - size;
}

static struct block *new_block(struct heap *heap, size_t size) {
  struct block *block = malloc(sizeof *block);
  if (!block) return NULL;
  char *address = size < LARGE_BLOCK ? aligned_alloc(CACHE_LINE, size) : take_pages(heap, size);
  if (!address) {
    free(block);
    return NULL;
  }
  if (size < LARGE_BLOCK) memset(address, 0, size);
  *block = (struct block){.address = address, .size = size, .next_in_bucket = *bucket_of(heap, address)};
  return *bucket_of(heap, address) = block;
}

static void delete_block(struct heap *heap, struct block *block) {
  disown(block);
  *find(heap, block->address) = block->next_in_bucket;
  if (block->size < LARGE_BLOCK) free(block->address);
  else munmap(block->address, block->size);
  free(block);
}

/// The smallest spare block from `size` up to twice that, or else a new one. A new one replaces one that is a little
/// smaller and that this call has not used, so that inputs which keep growing leave no trail of blocks.
static struct block *block_for(struct heap *heap, size_t size) {
  struct block *best = NULL, *outgrown = NULL;
  for (struct blocks *list = spare_for(heap, size); !best && list <= spare_for(heap, 2 * size); list++) {
    for (struct block *block = list->first; block; block = block->next) {
      if (block->size == size) return block;
      if (block->size < size && block->last_call != heap->newest_call) outgrown = block;
      if (block->size > size && block->size < (best ? best->size : 2 * size)) best = block;
    }
  }
  if (best) return best;
  if (outgrown) delete_block(heap, outgrown);
  return new_block(heap, size);
}

struct heap *opforge_heap_open(void) {
  struct heap *heap = calloc(1, sizeof *heap);
  if (!heap) return NULL;
  pthread_mutex_init(&heap->lock, NULL);
  heap->page = sysconf(_SC_PAGESIZE);
  return heap;
}

void opforge_heap_close(struct heap *heap) {
  if (!heap) return;
  for (size_t at = 0; at < 1 << BUCKET_BITS; at++) {
    while (heap->buckets[at]) delete_block(heap, heap->buckets[at]);
  }
  if (heap->unused_size) munmap(heap->unused, heap->unused_size);
  pthread_mutex_destroy(&heap->lock);
  free(heap);
}

void opforge_heap_start_call(struct heap *heap) {
  pthread_mutex_lock(&heap->lock);
  heap->newest_call++;
  pthread_mutex_unlock(&heap->lock);
}

/// Null if there is not enough memory.
void *opforge_heap_allocate(struct heap *heap, struct blocks *owner, size_t bytes) {
  if (bytes > SIZE_MAX / 8) return NULL;
  const size_t size = rounded_up(bytes ? bytes : 1, bytes > LARGE_BLOCK - CACHE_LINE ? heap->page : CACHE_LINE);
  pthread_mutex_lock(&heap->lock);
  struct block *block = block_for(heap, size);
  if (block) give(block, owner);
  pthread_mutex_unlock(&heap->lock);
  return block ? block->address : NULL;
}

/// Tells whether `from` had a block that starts at `address`. Without `to`, the block is freed.
bool opforge_heap_move(struct heap *heap, const void *address, struct blocks *from, struct blocks *to) {
  pthread_mutex_lock(&heap->lock);
  struct block *block = *find(heap, address);
  const bool is_owned = block && block->owner == from;
  if (is_owned && to) give(block, to);
  else if (is_owned) make_spare(heap, block);
  pthread_mutex_unlock(&heap->lock);
  return is_owned;
}

/// Any address but that of one of the owner's blocks is ignored, so a program cannot free one twice.
void opforge_heap_free(struct heap *heap, struct blocks *owner, const void *address) {
  opforge_heap_move(heap, address, owner, NULL);
}

void opforge_heap_free_all(struct heap *heap, struct blocks *owner) {
  pthread_mutex_lock(&heap->lock);
  while (owner->first) make_spare(heap, owner->first);
  pthread_mutex_unlock(&heap->lock);
}

/// Gives the spare blocks back to the system.
void opforge_heap_shrink(struct heap *heap) {
  pthread_mutex_lock(&heap->lock);
  for (size_t at = 0; at < sizeof heap->spare / sizeof *heap->spare; at++) {
    while (heap->spare[at].first) delete_block(heap, heap->spare[at].first);
  }
  pthread_mutex_unlock(&heap->lock);
}
