#include "app/allocator.h"

#ifdef CITEDEX_MIMALLOC
#include <mimalloc.h>

#include <new>

// Debian's mimalloc is built as C, and so its own operator new aborts where it should throw.
void* operator new(std::size_t size) {
  if (void* memory = mi_malloc(size)) return memory;
  throw std::bad_alloc();
}

void* operator new[](std::size_t size) { return operator new(size); }
#endif

namespace citedex {

void favour_speed_over_memory() {
#ifdef CITEDEX_MIMALLOC
  // Blocks of records and lists of matches come and go, and what was given back would be faulted in again.
  mi_option_disable(mi_option_allow_decommit);
  // Xapian's trees are scattered over the heap.
  mi_option_enable(mi_option_large_os_pages);
#endif
}

}  // namespace citedex
