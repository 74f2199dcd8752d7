// Strays are the .tex files near a document that its source does not appear to include. Each is either a
// draft, or a chapter that TeX includes in a way that citedex cannot follow.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace citedex {

using CitedKeys = std::set<std::string>;

/// The time and the cited keys of LaTeX's last run. The default means that LaTeX has not run.
struct LastRun {
  std::filesystem::file_time_type time = std::filesystem::file_time_type::max();
  CitedKeys keys;
};

struct StrayFindings {
  std::filesystem::path missed;  ///< A stray that cites other keys and seems to be included, or empty.
  std::map<std::filesystem::path, CitedKeys> changed;  ///< The strays that changed after the last run.
};

/// TeX has too many ways of including a file to list, so this class looks for signs that an inclusion was
/// missed.
class StrayJudge {
 public:
  /// Records the arguments of a command that the document does not define. `rest` is the text after the
  /// command.
  void note_arguments(std::string_view command, std::string_view rest);
  /// Records one of the document's files, with its whole text.
  void note_part(const std::filesystem::path& path, std::string_view latex);
  void note_unused_including_macro() { may_include_any_file_ = true; }

  StrayFindings judge(const std::filesystem::path& main, const CitedKeys& cited, const LastRun& last_run,
                      const std::function<CitedKeys(const std::filesystem::path&)>& keys_of) const;

 private:
  std::set<std::filesystem::path> parts_;
  std::set<std::string> named_;          ///< Words that may be the stem of a file's name.
  std::set<std::string> commented_out_;  ///< Such words in comments.
  bool may_include_any_file_ = false;
};

}  // namespace citedex
