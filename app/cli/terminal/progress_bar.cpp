#include "app/cli/terminal/progress_bar.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "app/cli/terminal/device.h"
#include "app/cli/terminal/line.h"
#include "app/protocol/wording.h"
#include "platform/files.h"

namespace citedex {
namespace {

constexpr std::chrono::milliseconds redraw_interval{100};
constexpr const char* erase_line = "\r\x1b[K";
constexpr std::size_t stage_columns = 10;

Line bar(std::uint64_t done, std::uint64_t total, std::size_t columns) {
  Line line;
  for (std::size_t i = 0; i < columns; ++i) {
    const bool is_done = i < done * columns / total;
    line.add(is_done ? "━" : "─", is_done ? Style::Accent : Style::Faint);
  }
  return line.add(fmt::format(" {:>3}%  ", std::min(done, total) * 100 / total));
}

}  // namespace

ProgressBar::ProgressBar() : is_enabled_(inspect_device(StandardError).obeys_escapes) {}

void ProgressBar::show(std::string_view stage, std::uint64_t done, std::uint64_t total,
                       std::uint64_t records) {
  if (!is_enabled_) return;
  const auto now = Clock::now();
  if (stage == stage_ && now - drawn_ < redraw_interval) return;
  stage_ = stage;
  drawn_ = now;

  const Device device = inspect_device(StandardError);  // The window may have been resized.
  Line line(stage, Style::Strong);
  line.add(" ").pad_to(stage_columns);
  if (total != 0) line.add(bar(done, total, std::min<std::size_t>(device.columns / 3, 40)));
  if (records != 0) line.add(counted(records, "record") + "  ");
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(now - start_).count();
  line.add(fmt::format("{}:{:02}", seconds / 60, seconds % 60), Style::Faint);

  std::string text = erase_line;
  line.cut(device.columns - 1).render(text, device.has_colour);
  std::fputs(text.c_str(), stderr);
  is_visible_ = true;
}

void ProgressBar::clear() {
  if (is_visible_) std::fputs(erase_line, stderr);
  is_visible_ = false;
}

}  // namespace citedex
