// Files and descriptors. Nothing here throws, since each caller words its own errors: a function that fails
// returns false, nothing or the descriptor -1, and leaves the cause in errno.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace citedex {

enum StandardStream { StandardInput, StandardOutput, StandardError };

/// Flags for open_descriptor(). Updating and overwriting create a missing file. Streaming writes to a pipe or
/// a device.
namespace open_for {
extern const int reading, reading_unless_symlink, updating, overwriting, appending, streaming;
}

/// Child processes inherit no descriptor that is made here.
int open_descriptor(const std::filesystem::path& path, int flags);
int duplicate_descriptor(int file);
/// Accepts -1, and leaves errno as it was.
void close_descriptor(int file);

/// Owns a descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const std::filesystem::path& path, int flags) : number_(open_descriptor(path, flags)) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close_descriptor(number_); }

  bool is_open() const { return number_ >= 0; }
  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

/// Creates a private file, and replaces the "XXXXXX" that ends `path` to give its name.
Descriptor create_unique_file(std::string& path);
Descriptor create_memory_file(const char* label);
bool create_private_folder(const std::filesystem::path& path);

/// Returns the filled part of `buffer`, which is empty at the end of the file.
std::optional<std::string_view> read_some(int file, std::string& buffer);
std::optional<std::string_view> read_at(int file, std::uint64_t offset, std::string& buffer);
bool read_in_pieces(int file, std::size_t piece_bytes, const std::function<void(std::string_view)>& visit);
/// Whether reading would return without waiting.
bool has_input(int file);

bool seek_to(int file, std::uint64_t offset);
bool write_all(int file, std::string_view bytes);
/// Makes `bytes` the file's content on disk. The first `kept` of them must be there already.
bool store_content(int file, std::string_view bytes, std::size_t kept = 0);
bool sync_file(int file);
/// Starts the writing that sync_file() would otherwise wait for.
void start_writeback(int file);

enum class LockKind { Shared, Exclusive };
/// Does nothing on a file system that has no locks.
void wait_for_lock(int file, LockKind kind);
enum class LockAttempt { Taken, Busy, Failed };
LockAttempt try_exclusive_lock(int file);

/// All members are zero if the file cannot be examined.
struct FileStatus {
  bool exists = false;
  bool is_regular = false;
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::uint64_t hard_links = 0;
  std::int64_t modified_ns = 0;
  std::int64_t changed_ns = 0;  ///< The ctime, which unlike the time of modification no copy preserves.

  bool is_same_file(const FileStatus& other) const {
    return exists && other.exists && device == other.device && inode == other.inode;
  }
};

FileStatus file_status(const std::filesystem::path& path);
FileStatus file_status(int file);
bool may_read(const std::filesystem::path& path);

}  // namespace citedex
