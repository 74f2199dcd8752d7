// RAII around the system calls that an index is read and written with. Failures throw Error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include "corpus/record/error.h"

namespace citedex {

/// Throws the error for an index whose files do not hold what they should.
[[noreturn, gnu::cold]] void throw_damaged(std::string_view what);

/// The user may not open a file, which says nothing of what it holds.
class ForbiddenError : public Error {
 public:
  using Error::Error;
};

[[noreturn]] void throw_forbidden(const std::filesystem::path& path);

class FileDescriptor {
 public:
  FileDescriptor() = default;
  FileDescriptor(std::filesystem::path path, int flags);
  FileDescriptor(FileDescriptor&& other) noexcept { *this = std::move(other); }
  FileDescriptor& operator=(FileDescriptor&& other) noexcept;
  ~FileDescriptor();

  int get() const { return descriptor_; }
  /// Throws what errno says, as "cannot `verb` PATH: cause".
  [[noreturn]] void fail(std::string_view verb) const;

 private:
  std::filesystem::path path_;
  int descriptor_ = -1;
};

/// A whole file, read-only in memory. It stays readable after the file is deleted.
class MappedFile {
 public:
  MappedFile() = default;
  explicit MappedFile(const std::filesystem::path& path);
  MappedFile(MappedFile&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
  MappedFile& operator=(MappedFile&& other) noexcept;
  ~MappedFile();

  std::string_view bytes() const { return bytes_; }

 private:
  std::string_view bytes_;
};

/// Writes a new file through a buffer. The file is whole only after close().
class FileWriter {
 public:
  explicit FileWriter(const std::filesystem::path& path);

  void write(std::string_view bytes);
  void close();

 private:
  void write_through(std::string_view bytes);

  FileDescriptor file_;
  std::string buffer_;
};

/// Returns once a file's content, or a folder's list of files, would survive a power cut.
void sync_to_disk(const std::filesystem::path& path);

}  // namespace citedex
