// Reads zip, 7z, tar, zstd, xz, bzip2 and gzip. The format is detected by content, and nothing is unpacked to
// disk.
#pragma once

#include <functional>
#include <string>

#include "corpus/input/input.h"

namespace citedex {

/// Whether `bytes` start as gzip, zstd, xz or bzip2 does. Consumes nothing.
bool is_compressed(Input& bytes);

/// The content of compressed `bytes`, which must outlive the result. Throws Error, as does reading the
/// result, if the data is cut off or damaged.
Input decompress(Input& bytes);

/// Whether `bytes` start as zip, 7z or tar does. Consumes nothing.
bool is_archive(Input& bytes);

struct ArchiveMember {
  std::string path;  ///< Within the archive, in UTF-8, with no leading "./" or "/".
  bool is_regular = true;
};

/// Visits each member of an archive in order, except folders. The content has a name such as
/// "heap.zip/refs.bib". Throws Error if the archive is cut off, damaged or encrypted.
void for_each_member(Input& bytes, const std::function<void(const ArchiveMember&, Input& content)>& visit);

}  // namespace citedex
