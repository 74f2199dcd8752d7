#include "platform/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace citedex {
namespace {

std::optional<std::string_view> filled_part(const std::string& buffer, ssize_t size) {
  if (size < 0) return std::nullopt;
  return std::string_view(buffer.data(), static_cast<std::size_t>(size));
}

FileStatus from_stat(const struct stat& status) {
  const auto nanoseconds = [](timespec at) { return std::int64_t{at.tv_sec} * 1'000'000'000 + at.tv_nsec; };
  return {.exists = true,
          .is_regular = S_ISREG(status.st_mode),
          .device = status.st_dev,
          .inode = status.st_ino,
          .size = static_cast<std::uint64_t>(status.st_size),
          .hard_links = status.st_nlink,
          .modified_ns = nanoseconds(status.st_mtim),
          .changed_ns = nanoseconds(status.st_ctim)};
}

}  // namespace

const int open_for::reading = O_RDONLY;
const int open_for::reading_unless_symlink = O_RDONLY | O_NOFOLLOW;
const int open_for::updating = O_RDWR | O_CREAT;
const int open_for::overwriting = O_WRONLY | O_CREAT | O_TRUNC;
const int open_for::appending = O_WRONLY | O_APPEND;
const int open_for::streaming = O_WRONLY | O_NOCTTY;

int open_descriptor(const std::filesystem::path& path, int flags) {
  return open(path.c_str(), flags | O_CLOEXEC, 0666);
}

int duplicate_descriptor(int file) { return fcntl(file, F_DUPFD_CLOEXEC, 0); }

void close_descriptor(int file) {
  const int cause = errno;
  if (file >= 0) close(file);
  errno = cause;
}

Descriptor create_unique_file(std::string& path) { return Descriptor(mkostemp(path.data(), O_CLOEXEC)); }

Descriptor create_memory_file(const char* label) { return Descriptor(memfd_create(label, MFD_CLOEXEC)); }

bool create_private_folder(const std::filesystem::path& path) { return mkdir(path.c_str(), S_IRWXU) == 0; }

std::optional<std::string_view> read_some(int file, std::string& buffer) {
  return filled_part(buffer, read(file, buffer.data(), buffer.size()));
}

std::optional<std::string_view> read_at(int file, std::uint64_t offset, std::string& buffer) {
  return filled_part(buffer, pread(file, buffer.data(), buffer.size(), static_cast<off_t>(offset)));
}

bool read_in_pieces(int file, std::size_t piece_bytes, const std::function<void(std::string_view)>& visit) {
  std::string buffer(piece_bytes, '\0');
  while (const auto piece = read_some(file, buffer)) {
    if (piece->empty()) return true;
    visit(*piece);
  }
  return false;
}

bool has_input(int file) {
  pollfd watched{.fd = file, .events = POLLIN};
  return poll(&watched, 1, 0) > 0;
}

bool seek_to(int file, std::uint64_t offset) {
  return lseek(file, static_cast<off_t>(offset), SEEK_SET) >= 0;
}

bool write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

bool store_content(int file, std::string_view bytes, std::size_t kept) {
  return seek_to(file, kept) && write_all(file, bytes.substr(kept)) &&
         ftruncate(file, static_cast<off_t>(bytes.size())) == 0 && sync_file(file);
}

bool sync_file(int file) { return fsync(file) == 0; }

void start_writeback(int file) { sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE); }

void wait_for_lock(int file, LockKind kind) {
  while (flock(file, kind == LockKind::Shared ? LOCK_SH : LOCK_EX) != 0 && errno == EINTR) {
  }
}

LockAttempt try_exclusive_lock(int file) {
  if (flock(file, LOCK_EX | LOCK_NB) == 0) return LockAttempt::Taken;
  return errno == EWOULDBLOCK ? LockAttempt::Busy : LockAttempt::Failed;
}

FileStatus file_status(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? from_stat(status) : FileStatus();
}

FileStatus file_status(int file) {
  struct stat status {};
  return fstat(file, &status) == 0 ? from_stat(status) : FileStatus();
}

bool may_read(const std::filesystem::path& path) { return access(path.c_str(), R_OK) == 0; }

}  // namespace citedex
