#include "app/allocator.h"

#ifdef CITEDEX_MIMALLOC
#include <mimalloc.h>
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
