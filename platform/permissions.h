#pragma once

#include <filesystem>
#include <optional>

namespace citedex {

/// The owner, group and read and write permissions of one file, to be given to other files and folders.
class Access {
 public:
  /// If `model` does not exist, only the owner gets access.
  explicit Access(const std::filesystem::path& model);

  /// Ignores failures, since some file systems keep no permissions and few users may change an owner.
  void apply_to(int file) const;

 private:
  struct Owners {
    unsigned user;
    unsigned group;
  };

  unsigned file_mode_ = 0600;
  std::optional<Owners> owners_;
};

/// Gives `file` the owner and mode of `model`. Returns whether that worked and their extended attributes,
/// which include any access control list, are equal too.
bool match_permissions(int file, int model);

}  // namespace citedex
