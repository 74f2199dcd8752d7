// The .tex files near a document that its source was not seen to include. Each is a draft, or else a chapter
// that TeX reaches in a way that cannot be followed.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace citedex {

using CitedKeys = std::set<std::string>;

/// What LaTeX wrote when it last ran. The default is for a document that it has not run on.
struct LastRun {
  std::filesystem::file_time_type time = std::filesystem::file_time_type::max();
  CitedKeys keys;
};

struct StrayFindings {
  std::filesystem::path missed;  ///< One that cites other keys and seems to be included; or empty.
  std::map<std::filesystem::path, CitedKeys> changed;  ///< Those that are newer than the last run.
};

/// No list of TeX's ways to include a file is whole, so this weighs the signs that one was missed.
class StrayJudge {
 public:
  /// For a command that the document does not define. `rest` is the text after it.
  void note_arguments(std::string_view command, std::string_view rest);
  /// For the whole text of each of the document's files.
  void note_part(const std::filesystem::path& path, std::string_view latex);
  void note_unused_including_macro() { may_be_any_ = true; }

  StrayFindings judge(const std::filesystem::path& main, const CitedKeys& cited, const LastRun& last_run,
                      const std::function<CitedKeys(const std::filesystem::path&)>& keys_of) const;

 private:
  std::set<std::filesystem::path> parts_;
  std::set<std::string> named_;          ///< Words that may be the stem of a file's name.
  std::set<std::string> commented_out_;  ///< The same, in comments.
  bool may_be_any_ = false;
};

}  // namespace citedex
