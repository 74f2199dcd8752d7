#pragma once

#include "corpus/input/input.h"

namespace citedex {

/// Whether `bytes` start as gzip does. Consumes nothing.
bool is_gzip(Input& bytes);

/// The content of every gzip member in `bytes`, which must outlive the result. Reading it throws Error
/// if the data is cut off or fails its checksum.
Input gunzip(Input& bytes);

}  // namespace citedex
