// The pieces of a LaTeX source: comments, commands, arguments and the names of files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace citedex {

/// Drops comments and verbatim text. Links and the body of filecontents keep their percent signs.
std::string without_comments(std::string_view latex);

/// What follows any star and optional arguments. Empty if one of those is never closed.
std::string_view after_options(std::string_view rest);

/// Moves `rest` past its next command, and gives that command's name. Empty at the end.
std::string_view take_command(std::string_view& rest);

/// Takes an argument in square brackets, if one is next.
std::optional<std::string_view> take_option(std::string_view& rest);

/// Reads the braced arguments in one document, and limits the time spent on unclosed ones.
class ArgumentReader {
 public:
  explicit ArgumentReader(std::string document) : document_(std::move(document)) {}

  /// Takes the group that is next, after any star and optional arguments.
  std::optional<std::string_view> group(std::string_view& rest);
  /// Like group(), trimmed, and empty if there is none.
  std::string_view text(std::string_view& rest);
  /// Takes a group, a command or a character, as TeX does for a macro's parameter.
  std::string_view token(std::string_view& rest);
  /// Counts an unclosed argument. Throws Error after too many, since each costs a search to the end of its
  /// file.
  void count_unclosed();

 private:
  std::string document_;
  std::size_t unclosed_ = 0;
};

/// The items of a \foreach, with "1,...,4" written out.
std::vector<std::string> loop_items(std::string_view list);

bool is_citing_command(std::string_view name);
bool is_including_command(std::string_view name);
bool is_bibliography_command(std::string_view name);

bool is_file(const std::filesystem::path& path);
/// The file's modification time, or the earliest possible time if it is missing.
std::filesystem::file_time_type changed_at(const std::filesystem::path& path);

/// Where TeX would look for the file `name`: in `folders`, then in those of $TEXINPUTS or $BIBINPUTS.
std::vector<std::filesystem::path> places_of(const std::string& name, std::string_view extension,
                                             std::vector<std::filesystem::path> folders);

}  // namespace citedex
