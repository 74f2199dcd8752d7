#include "app/cli/common/output_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <optional>
#include <system_error>
#include <utility>

#include "corpus/input/files.h"
#include "corpus/input/whole_input.h"
#include "corpus/record/error.h"
#include "platform/files.h"
#include "platform/permissions.h"

namespace citedex {
namespace {

namespace fs = std::filesystem;

Error write_failure(const fs::path& target, int cause = errno) {
  const bool is_full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
  const bool is_forbidden = cause == EACCES || cause == EPERM || cause == EROFS;
  return Error(
      fmt::format("cannot write to '{}': {}", target.string(), std::generic_category().message(cause)),
      is_full        ? "Nothing was changed. Make room, and try again."
      : is_forbidden ? "Name a file that you may write."
                     : "");
}

std::string read_content(const Descriptor& file, const std::string& name) {
  Input input(name, [&, buffer = std::string(piece_size, '\0'), offset = std::uint64_t{0}]() mutable {
    const auto piece = read_at(file.get(), offset, buffer);
    if (!piece) throw write_failure(name);
    offset += piece->size();
    return *piece;
  });
  return read_whole(input);
}

/// A new file beside `original`, which is deleted again unless it replaces the original.
class Replacement {
 public:
  explicit Replacement(fs::path original)
      : original_(std::move(original)),
        path_(original_.parent_path() / ".citedex-XXXXXX"),
        file_(create_unique_file(path_)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    std::error_code ignored;
    if (file_.is_open() && !is_in_place_) fs::remove(path_, ignored);
  }

  const Descriptor& file() const { return file_; }

  bool take_place() {
    std::error_code error;
    fs::rename(path_, original_, error);
    is_in_place_ = !error;
    if (is_in_place_) sync_file(Descriptor(original_.parent_path(), open_for::reading).get());
    return is_in_place_;
  }

 private:
  fs::path original_;
  std::string path_;
  Descriptor file_;
  bool is_in_place_ = false;
};

/// Holds the lock on a file. A missing file is created to be locked, and is deleted again if it stays empty.
class LockedFile {
 public:
  explicit LockedFile(fs::path target)
      : target_(std::move(target)), is_new_(!fs::exists(target_)), file_(target_, open_for::updating) {
    if (!file_.is_open()) throw write_failure(target_);
    wait_for_lock(file_.get(), LockKind::Exclusive);
  }
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile() {
    std::error_code ignored;
    if (is_new_ && is_current() && file_status(file_.get()).size == 0)
      fs::remove(fs::canonical(target_, ignored), ignored);
  }

  /// Whether the name still leads to this file. The lock's last holder may have replaced it.
  bool is_current() const { return file_status(target_).is_same_file(file_status(file_.get())); }

  std::string content() const { return read_content(file_, target_); }

  void replace(std::string_view old, std::string_view bytes) const {
    if (!replace_by_renaming(bytes)) replace_in_place(old, bytes);
  }

 private:
  /// Returns false if a new file would lose a hard link, the owner or an attribute of this one.
  bool replace_by_renaming(std::string_view bytes) const {
    if (file_status(file_.get()).hard_links > 1) return false;
    Replacement replacement(fs::canonical(target_));
    if (!replacement.file().is_open() || !match_permissions(replacement.file().get(), file_.get()))
      return false;
    if (!store_content(replacement.file().get(), bytes)) throw write_failure(target_);
    return replacement.take_place();
  }

  /// Writes only from the first difference on, so that even a crash while appending harms no old byte.
  void replace_in_place(std::string_view old, std::string_view bytes) const {
    const auto kept = static_cast<std::size_t>(std::ranges::mismatch(old, bytes).in1 - old.begin());
    if (store_content(file_.get(), bytes, kept)) return;
    const int cause = errno;
    store_content(file_.get(), old, kept);
    throw write_failure(target_, cause);
  }

  fs::path target_;
  bool is_new_;
  Descriptor file_;
};

std::string content_if_any(const fs::path& target) {
  const Descriptor file(target, open_for::reading);
  if (!file.is_open() && errno == ENOENT) return {};
  if (!file.is_open()) throw write_failure(target);
  wait_for_lock(file.get(), LockKind::Shared);
  return read_content(file, target);
}

/// The system would let root write to a read-only file, so the permissions are looked at here.
void require_writable(const fs::path& target) {
  constexpr auto writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if (std::error_code missing; (fs::status(target, missing).permissions() & writing) == fs::perms::none) {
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
  return file_status(one).is_same_file(file_status(other));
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
  const Descriptor stream(target, open_for::streaming);
  if (!stream.is_open() || (!write_all(stream.get(), bytes) && errno != EPIPE)) throw write_failure(target);
}

}  // namespace citedex
