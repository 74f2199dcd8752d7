#include "platform/permissions.h"

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <string>

namespace citedex {
namespace {

std::map<std::string, std::string> extended_attributes(int file) {
  std::string names(XATTR_LIST_MAX, '\0');
  const ssize_t size = flistxattr(file, names.data(), names.size());
  std::map<std::string, std::string> attributes;
  for (const char* name = names.data(); name - names.data() < size;) {
    std::string value(XATTR_SIZE_MAX, '\0');
    const ssize_t length = fgetxattr(file, name, value.data(), value.size());
    attributes[name] = value.substr(0, static_cast<std::size_t>(std::max<ssize_t>(length, 0)));
    name += std::string_view(name).size() + 1;
  }
  return attributes;
}

}  // namespace

Access::Access(const std::filesystem::path& model) {
  struct stat status {};
  if (stat(model.c_str(), &status) != 0) return;
  file_mode_ |= status.st_mode & 0666;
  owners_ = Owners{status.st_uid, status.st_gid};
}

void Access::apply_to(int file) const {
  constexpr mode_t for_reading = 0444;
  constexpr mode_t for_group = 0070;
  constexpr auto same_user = static_cast<uid_t>(-1);
  struct stat status {};
  const bool is_folder = fstat(file, &status) == 0 && S_ISDIR(status.st_mode);
  // Whoever may read the files may enter their folder.
  mode_t mode = file_mode_ | (is_folder ? (file_mode_ & for_reading) >> 2 : 0);
  // Root gives its files to the model's owner, who could not read them otherwise.
  if (owners_ && fchown(file, owners_->user, owners_->group) != 0 &&
      fchown(file, same_user, owners_->group) != 0) {
    // The file stays in the writer's own group, so that group gets only the rights that everybody has.
    mode = (mode & ~for_group) | (mode << 3 & for_group);
  }
  fchmod(file, mode);
}

bool match_permissions(int file, int model) {
  struct stat status {};
  return fstat(model, &status) == 0 && fchown(file, status.st_uid, status.st_gid) == 0 &&
         fchmod(file, status.st_mode & ALLPERMS) == 0 &&
         extended_attributes(file) == extended_attributes(model);
}

}  // namespace citedex
