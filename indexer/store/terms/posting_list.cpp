#include "indexer/store/terms/posting_list.h"

#include <cstring>

#include "indexer/store/io/files.h"

namespace citedex {

PostingList::PostingList(std::span<const PostingUnit> units, std::uint32_t segment_size) {
  if (units.empty() || units.front() >= units.size()) throw_damaged("a posting list is cut short");
  headers_ = {reinterpret_cast<const BlockHeader*>(units.data() + 1), units.front()};
  body_ = units.data() + 1 + headers_.size();
  std::size_t used = 1 + headers_.size();
  for (const BlockHeader& header : headers_) {
    if (header.last_work >= segment_size) throw_damaged("a word is in a record that does not exist");
    used += Shape(header).units();
    size_ += header.last_place + 1U;
    best_.bits = std::max(best_.bits, header.best.bits);
  }
  if (used != units.size()) throw_damaged("a posting list is cut short");
}

void PostingListWriter::close_block() {
  if (lows_.empty()) return;
  const auto [least, best] = std::ranges::minmax(payloads_, {}, &Payload::bits);
  headers_.push_back(
      {last_work_, static_cast<std::uint16_t>(lows_.size() - 1), best, least.bits == best.bits, 0});
  const PostingList::Shape shape(headers_.back());
  bodies_.resize(bodies_.size() + shape.units());
  PostingUnit* const body = &bodies_[bodies_.size() - shape.units()];
  if (shape.words != 0) {
    for (const auto low : lows_) body[low / 64] |= std::uint64_t{1} << (low % 64);
    // A bitmap block stores ranks instead of low halves, so reuse `lows_` for them.
    lows_.assign(shape.words, 0);
    for (std::uint32_t word = 1; word < shape.words; ++word)
      lows_[word] = static_cast<std::uint16_t>(lows_[word - 1] + std::popcount(body[word - 1]));
  }
  std::memcpy(body + shape.words, lows_.data(), std::span(lows_).size_bytes());
  std::memcpy(reinterpret_cast<char*>(body) + shape.bytes_before_payloads(), payloads_.data(),
              shape.payloads);
  lows_.clear();
  payloads_.clear();
}

std::vector<PostingUnit> PostingListWriter::finish() && {
  close_block();
  std::vector<PostingUnit> units;
  units.reserve(1 + headers_.size() + bodies_.size());
  units.push_back(headers_.size());
  for (const BlockHeader& header : headers_) units.push_back(std::bit_cast<PostingUnit>(header));
  units.insert(units.end(), bodies_.begin(), bodies_.end());
  *this = {};
  return units;
}

}  // namespace citedex
