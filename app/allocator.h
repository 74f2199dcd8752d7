#pragma once

namespace citedex {

/// Has the allocator keep what is freed. Not for the server, whose many threads would each keep their most.
void favour_speed_over_memory();

}  // namespace citedex
