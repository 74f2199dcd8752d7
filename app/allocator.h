#pragma once

namespace citedex {

/// Makes the allocator keep freed memory. The server does not call this, since each of its many threads would
/// hold on to its peak usage.
void favour_speed_over_memory();

}  // namespace citedex
