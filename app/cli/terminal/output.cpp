#include "app/cli/terminal/output.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "corpus/record/error.h"
#include "platform/files.h"
#include "platform/processes.h"

namespace citedex {
namespace {

constexpr std::size_t buffer_size = std::size_t{1} << 16;
/// Text is never fitted to fewer columns than this, since nothing readable would be left.
constexpr std::size_t least_room = 8;
/// The usual ten results fit in this many lines, and are not paged even in a small window.
constexpr std::size_t lines_without_pager = 70;

}  // namespace

Output::Output() : device_(inspect_device(StandardOutput)) {}

std::size_t Output::room(std::size_t used) const {
  return std::max(device_.columns - std::min(used, device_.columns), least_room);
}

void Output::print(const Line& label, const Line& body) {
  const std::size_t indent = label.width();
  Line margin = label;
  for (const Line& part : body.wrap(room(indent))) {
    margin.add(part).render(buffer_, device_.has_colour);
    buffer_ += '\n';
    margin = Line().pad_to(indent);
  }
  flush_if_full();
}

void Output::flush() {
  if (std::exchange(may_page_, false) && static_cast<std::size_t>(std::ranges::count(buffer_, '\n')) >
                                             std::max(device_.rows, lines_without_pager))
    pager_ = start_pager();
  if (!write_all(pager_ ? descriptor_of(pager_.get()) : StandardOutput, buffer_)) {
    if (errno == EPIPE) throw OutputClosed();
    throw Error(std::string("cannot write to standard output: ") + std::strerror(errno));
  }
  buffer_.clear();
}

void Output::flush_if_full() {
  if (buffer_.size() >= buffer_size) flush();
}

}  // namespace citedex
