#include "analysis/names/name_match.h"

namespace citedex {
namespace {

/// Searches for an assignment of each typed part to a different part of the name.
class Placement {
 public:
  Placement(const NameParts& name, const NameParts& typed)
      : name_(name), typed_(typed), name_runs_(runs_of(name)), typed_runs_(runs_of(typed)) {}

  bool exists() { return place_from(0, {}); }

 private:
  /// Names that repeat one word many times would otherwise take exponential time.
  static constexpr int max_steps = 2000;

  struct Progress {
    PartSet taken = 0;
    std::size_t last = 0;  ///< The position assigned to the previous part.
    bool has_given = false;
    bool has_surname = false;
    bool has_initial = false;
    bool skipped_initial = false;
  };

  static bool stands_for(const NamePart& typed, const NamePart& part) {
    if (typed.is_prefix)
      return part.word.starts_with(typed.word) || part.digraphs.starts_with(typed.digraphs);
    if (typed.is_initial)
      return part.word == typed.word || (!part.is_family && part.word.starts_with(typed.word));
    return is_same_word(typed, part);
  }

  bool is_complete(const Progress& progress) const {
    if (progress.has_initial && !progress.has_surname) return false;
    for (std::size_t i = 0; progress.skipped_initial && i < name_.size(); ++i) {
      if ((progress.taken >> i & 1) == 0 && !name_[i].is_family) return false;
    }
    return progress.has_surname || !progress.skipped_initial;
  }

  bool fits(const PartRun& typed, const PartRun& run, const Progress& progress) const {
    if ((run.members & progress.taken) != 0 || !stands_for(typed.joined, run.joined)) return false;
    if (typed.joined.is_initial) return run.length == 1;
    const bool continues_word =
        typed.joined.is_solo && typed.joined.is_linked && typed_[typed.first - 1].is_solo;
    return !continues_word || run.first == progress.last + 1;
  }

  static Progress after(Progress progress, const PartRun& typed, const PartRun& run) {
    progress.taken |= run.members;
    progress.last = run.first;
    progress.has_given |= !run.joined.is_family;
    progress.has_initial |= typed.joined.is_initial;
    // Any word but the first may be a surname: "M. Alonso" is Miguel Alonso Pardo.
    progress.has_surname |= !typed.joined.is_initial && (run.joined.is_family || run.first > 0);
    return progress;
  }

  // NOLINTNEXTLINE(misc-no-recursion): one level for each part, of which a name has at most max_parts.
  bool place_from(std::size_t next, Progress progress) {
    if (next == typed_.size()) return is_complete(progress);
    if (++steps_ > max_steps) return false;
    for (const PartRun& typed : typed_runs_) {
      if (typed.first != next) continue;
      for (const PartRun& run : name_runs_) {
        if (fits(typed, run, progress) && place_from(next + typed.length, after(progress, typed, run)))
          return true;
      }
    }
    if (!typed_[next].is_initial || !progress.has_given) return false;
    progress.skipped_initial = true;
    return place_from(next + 1, progress);
  }

  const NameParts& name_;
  const NameParts& typed_;
  std::vector<PartRun> name_runs_;
  std::vector<PartRun> typed_runs_;
  int steps_ = 0;
};

}  // namespace

bool name_contains(const NameParts& name, const NameParts& typed) {
  if (!name.suffix.empty() && !typed.suffix.empty() && name.suffix != typed.suffix) return false;
  return typed.size() > 0 && Placement(name, typed).exists();
}

}  // namespace citedex
