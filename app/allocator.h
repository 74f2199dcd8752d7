#pragma once

namespace citedex {

/// Sets up the program's allocator. Called before any other thread starts.
void tune_allocator();

}  // namespace citedex
