#include "app/cli/common/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <optional>
#include <system_error>
#include <utility>

#include "corpus/input/files.h"
#include "corpus/input/whole_input.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

constexpr mode_t write_permissions = S_IWUSR | S_IWGRP | S_IWOTH;

Error write_failure(const fs::path& target, int cause = errno) {
  const bool is_full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
  const bool is_forbidden = cause == EACCES || cause == EPERM || cause == EROFS;
  return Error(
      fmt::format("cannot write to '{}': {}", target.string(), std::generic_category().message(cause)),
      is_full        ? "Nothing was changed. Make room, and try again."
      : is_forbidden ? "Name a file that you may write."
                     : "");
}

/// Unlike FileDescriptor, this leaves errors to its caller, since theirs are not about an index.
class OpenFile {
 public:
  explicit OpenFile(int descriptor) : descriptor_(descriptor) {}
  OpenFile(const fs::path& path, int flags) : OpenFile(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) close(descriptor_);
  }

  bool is_open() const { return descriptor_ >= 0; }
  int get() const { return descriptor_; }

  struct stat status() const {
    struct stat status {};
    fstat(descriptor_, &status);
    return status;
  }

  /// Waits for the lock. A file system that has no locks is written without one.
  void lock(int kind) const {
    while (flock(descriptor_, kind) != 0 && errno == EINTR) {
    }
  }

  std::string content(const std::string& name) const {
    Input input(name, [&, buffer = std::string(piece_size, '\0'), offset = off_t{0}]() mutable {
      const ssize_t size = pread(descriptor_, buffer.data(), buffer.size(), offset);
      if (size < 0) throw write_failure(name);
      offset += size;
      return std::string_view(buffer.data(), static_cast<std::size_t>(size));
    });
    return read_whole(input);
  }

  /// The extended attributes, which include any access control list.
  std::map<std::string, std::string> attributes() const {
    std::string names(XATTR_LIST_MAX, '\0');
    const ssize_t size = flistxattr(descriptor_, names.data(), names.size());
    std::map<std::string, std::string> attributes;
    for (const char* name = names.data(); name - names.data() < size;) {
      std::string value(XATTR_SIZE_MAX, '\0');
      const ssize_t length = fgetxattr(descriptor_, name, value.data(), value.size());
      attributes[name] = value.substr(0, static_cast<std::size_t>(std::max<ssize_t>(length, 0)));
      name += std::string_view(name).size() + 1;
    }
    return attributes;
  }

  // These two return false, with errno set, if they fail.

  bool write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
  }

  /// Makes `bytes` the file's content on disk, given that their first `kept` are there already.
  bool store(std::string_view bytes, std::size_t kept = 0) const {
    return lseek(descriptor_, static_cast<off_t>(kept), SEEK_SET) >= 0 && write(bytes.substr(kept)) &&
           ftruncate(descriptor_, static_cast<off_t>(bytes.size())) == 0 && fsync(descriptor_) == 0;
  }

 private:
  int descriptor_;
};

/// A new file beside `original`, which is deleted unless it takes that one's place.
class Replacement {
 public:
  explicit Replacement(fs::path original)
      : original_(std::move(original)),
        path_(original_.parent_path() / ".citedex-XXXXXX"),
        file_(mkostemp(path_.data(), O_CLOEXEC)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    if (file_.is_open() && !is_in_place_) unlink(path_.c_str());
  }

  const OpenFile& file() const { return file_; }

  /// Takes on the owner and permissions of `model`. Returns whether the two files are then alike.
  bool imitate(const OpenFile& model) const {
    const struct stat status = model.status();
    return file_.is_open() && fchown(file_.get(), status.st_uid, status.st_gid) == 0 &&
           fchmod(file_.get(), status.st_mode & ALLPERMS) == 0 && file_.attributes() == model.attributes();
  }

  bool take_place() {
    is_in_place_ = rename(path_.c_str(), original_.c_str()) == 0;
    if (is_in_place_) fsync(OpenFile(original_.parent_path(), O_RDONLY).get());
    return is_in_place_;
  }

 private:
  fs::path original_;
  std::string path_;
  OpenFile file_;
  bool is_in_place_ = false;
};

/// Holds the lock on a file. A missing file is created to be locked, and is deleted again if it stays empty.
class LockedFile {
 public:
  explicit LockedFile(fs::path target)
      : target_(std::move(target)), is_new_(!fs::exists(target_)), file_(target_, O_RDWR | O_CREAT) {
    if (!file_.is_open()) throw write_failure(target_);
    file_.lock(LOCK_EX);
  }
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile() {
    std::error_code ignored;
    if (is_new_ && is_current() && file_.status().st_size == 0)
      fs::remove(fs::canonical(target_, ignored), ignored);
  }

  /// Whether the name still leads to this file. The lock's last holder may have replaced it.
  bool is_current() const {
    const struct stat held = file_.status();
    struct stat named {};
    return stat(target_.c_str(), &named) == 0 && named.st_dev == held.st_dev && named.st_ino == held.st_ino;
  }

  std::string content() const { return file_.content(target_); }

  void replace(std::string_view old, std::string_view bytes) const {
    if (!replace_by_renaming(bytes)) replace_in_place(old, bytes);
  }

 private:
  /// Returns false if a new file cannot stand in for this one, as when this one has a second name.
  bool replace_by_renaming(std::string_view bytes) const {
    if (file_.status().st_nlink > 1) return false;
    Replacement replacement(fs::canonical(target_));
    if (!replacement.imitate(file_)) return false;
    if (!replacement.file().store(bytes)) throw write_failure(target_);
    return replacement.take_place();
  }

  /// Writes only from the first difference on, so that even a crash while appending harms no old byte.
  void replace_in_place(std::string_view old, std::string_view bytes) const {
    const auto kept = static_cast<std::size_t>(std::ranges::mismatch(old, bytes).in1 - old.begin());
    if (file_.store(bytes, kept)) return;
    const int cause = errno;
    file_.store(old, kept);
    throw write_failure(target_, cause);
  }

  fs::path target_;
  bool is_new_;
  OpenFile file_;
};

std::string content_if_any(const fs::path& target) {
  const OpenFile file(target, O_RDONLY);
  if (!file.is_open() && errno == ENOENT) return {};
  if (!file.is_open()) throw write_failure(target);
  file.lock(LOCK_SH);
  return file.content(target);
}

/// The system would let root write to a read-only file, so the permissions are looked at here.
void require_writable(const fs::path& target) {
  if (struct stat status{}; stat(target.c_str(), &status) == 0 && (status.st_mode & write_permissions) == 0) {
    throw Error(fmt::format("cannot write to '{}': it is read-only", target.string()),
                "Name another file, or allow writing with chmod u+w.");
  }
}

}  // namespace

void require_regular_file(const fs::path& target) {
  if (!target.has_filename() || target == standard_input_path ||
      (fs::exists(target) && !fs::is_regular_file(target))) {
    throw UsageError(fmt::format("cannot write to '{}': it is not the name of a file", target.string()));
  }
  if (!fs::is_directory(fs::absolute(target).parent_path())) {
    throw UsageError(fmt::format("cannot write to '{}': its folder does not exist", target.string()));
  }
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  struct stat first {};
  struct stat second {};
  return stat(one.c_str(), &first) == 0 && stat(other.c_str(), &second) == 0 &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

void update_file(const fs::path& target, const std::function<std::string(const std::string&)>& change) {
  // The first try holds no lock, so a file that needs no change is not created and need not be writable.
  std::string old = content_if_any(target);
  std::string bytes = change(old);
  std::optional<LockedFile> file;
  while (bytes != old) {
    require_writable(target);
    while (!file || !file->is_current()) file.emplace(target);
    std::string now = file->content();
    if (now == old) return file->replace(old, bytes);
    old = std::move(now);
    bytes = change(old);
  }
}

void write_to_stream(const fs::path& target, const std::string& bytes) {
  const OpenFile stream(target, O_WRONLY | O_NOCTTY);
  if (!stream.is_open() || (!stream.write(bytes) && errno != EPIPE)) throw write_failure(target);
}

}  // namespace citedex
