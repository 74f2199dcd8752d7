#include "app/allocator.h"

#ifdef CITEDEX_MIMALLOC
#include <mimalloc.h>

#include <new>

// Where mimalloc is built as C, its own operator new aborts where it should throw.
void* operator new(std::size_t size) {
  if (void* memory = mi_malloc(size)) return memory;
  throw std::bad_alloc();
}

void* operator new[](std::size_t size) { return operator new(size); }

// Not every build of mimalloc replaces free(), which the standard operators would call.
void operator delete(void* memory) noexcept { mi_free(memory); }
void operator delete[](void* memory) noexcept { mi_free(memory); }
void operator delete(void* memory, std::size_t) noexcept { mi_free(memory); }
void operator delete[](void* memory, std::size_t) noexcept { mi_free(memory); }

namespace {

// A template, so that it can ask which options this release of mimalloc has.
template <typename Option>
void tune_mimalloc() {
  // Keep freed pages: record blocks and match lists are reallocated often, and would cause page faults.
  if constexpr (requires { Option::mi_option_purge_delay; }) {
    mi_option_set(Option::mi_option_purge_delay, -1);
  } else if constexpr (requires { Option::mi_option_allow_decommit; }) {
    mi_option_disable(Option::mi_option_allow_decommit);
  }
  // Large pages save TLB misses, since Xapian's trees are scattered over the heap.
  if constexpr (requires { Option::mi_option_allow_large_os_pages; }) {
    mi_option_enable(Option::mi_option_allow_large_os_pages);
  } else {
    mi_option_enable(Option::mi_option_large_os_pages);
  }
}

}  // namespace
#endif

namespace citedex {

void favour_speed_over_memory() {
#ifdef CITEDEX_MIMALLOC
  tune_mimalloc<mi_option_t>();
#endif
}

}  // namespace citedex
