#include "app/mcp/inbox.h"

#include <algorithm>

#include "platform/files.h"

namespace citedex {

void Inbox::receive() {
  const std::string_view piece = input_.read();
  has_ended_ = piece.empty();
  waiting_ += piece;
}

std::string_view Inbox::take() {
  if (waiting_.empty() && !has_ended_) receive();
  taken_ = waiting_.substr(0, std::min(waiting_.find('\n'), waiting_.size()) + 1);
  waiting_.erase(0, taken_.size());
  return taken_;
}

std::string_view Inbox::waiting() {
  constexpr std::size_t max_ahead = 1 << 20;
  while (!has_ended_ && waiting_.size() < max_ahead && has_input(StandardInput)) receive();
  return waiting_;
}

}  // namespace citedex
