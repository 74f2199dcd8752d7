#include "app/cli/common/indexing.h"

#include <fmt/format.h>

#include "app/allocator.h"
#include "app/cli/terminal/messages.h"
#include "app/cli/terminal/progress_bar.h"
#include "app/protocol/parameters.h"
#include "app/protocol/wording.h"

namespace citedex {
namespace {

constexpr std::uint64_t repairs_listed = 5;
constexpr std::size_t max_threads = 1024;

}  // namespace

Option threads_option() { return {"threads", "N", "Threads to use (one for each core)"}; }

Option verbose_option() { return {"verbose", "", "List every repair of damaged text"}; }

unsigned chosen_threads(const Invocation& invocation) {
  const std::size_t threads = parse_count("threads", invocation.value("threads").value_or("0"));
  if (threads > max_threads) throw UsageError(fmt::format("threads cannot be more than {}", max_threads));
  return static_cast<unsigned>(threads);
}

UpdateReply update_and_report(const Invocation& invocation, const UpdateRequest& request) {
  favour_speed_over_memory();
  const bool verbose = invocation.has("verbose");
  std::uint64_t repairs = 0;
  ProgressBar progress;
  const UpdateListener listener{
      .on_progress = [&](auto... state) { progress.show(state...); },
      .on_skip =
          [&](const Diagnostic& skip) {
            progress.clear();
            print_diagnostic(skip, "skipped", Style::Warning);
          },
      .on_notice =
          [&](const Diagnostic& notice) {
            progress.clear();
            print_diagnostic(notice, "note", Style::Accent);
          },
      .on_repair =
          [&](const Diagnostic& repair) {
            if (++repairs > repairs_listed && !verbose) return;
            progress.clear();
            print_diagnostic(repair, "repaired", Style::Accent);
          },
  };
  UpdateReply reply = update_index(invocation.index, request, listener);
  progress.clear();
  if (repairs > repairs_listed && !verbose) {
    print_note(counted(repairs - repairs_listed, "more repair") + "; --verbose lists them all");
  }
  return reply;
}

UpdateListener note_printer() {
  return {.on_notice = [](const Diagnostic& notice) {
    notice.file.empty() ? print_note(notice.message) : print_diagnostic(notice, "note", Style::Accent);
  }};
}

}  // namespace citedex
