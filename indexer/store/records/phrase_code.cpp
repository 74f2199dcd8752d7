#include "indexer/store/records/phrase_code.h"

#include <algorithm>
#include <bit>

#include "analysis/text/unaligned.h"
#include "indexer/store/io/files.h"

namespace citedex {
namespace {

constexpr std::size_t least_phrase = 4;
constexpr std::size_t literals_limit = 15;
constexpr std::size_t length_limit = 31;
constexpr int hash_bits = 14;

template <typename Bytes>
std::size_t hash_at(const char* at) {
  return load_unaligned<Bytes>(at) * std::uint64_t{0x9E3779B185EBCA87} >> (64 - hash_bits);
}

std::size_t common_length(std::string_view a, std::string_view b) {
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t length = 0;
  for (; length + 8 <= most; length += 8) {
    if (const auto differing =
            load_unaligned<std::uint64_t>(&a[length]) ^ load_unaligned<std::uint64_t>(&b[length]))
      return length + static_cast<std::size_t>(std::countr_zero(differing)) / 8;
  }
  while (length < most && a[length] == b[length]) ++length;
  return length;
}

void append_excess(std::string& out, std::size_t count, std::size_t limit) {
  if (count < limit) return;
  for (count -= limit; count >= 255; count -= 255) out += '\xFF';
  out += static_cast<char>(count);
}

/// A `length` of 0 ends the text.
void append_step(std::string& out, std::string_view literals, std::size_t place, std::size_t length) {
  const std::size_t extra = length == 0 ? 0 : length - least_phrase;
  const std::size_t phrase = std::min(extra, length_limit) << 15 | place;
  out += static_cast<char>(std::min(literals.size(), literals_limit) << 4 | phrase >> 16);
  append_excess(out, literals.size(), literals_limit);
  out += literals;
  if (length == 0) return;
  out += static_cast<char>(phrase);
  out += static_cast<char>(phrase >> 8);
  append_excess(out, extra, length_limit);
}

[[noreturn]] void fail() { throw_damaged("a stored record cannot be decompressed"); }

std::size_t take_byte(std::string_view& coded) {
  if (coded.empty()) fail();
  const auto byte = static_cast<unsigned char>(coded.front());
  coded.remove_prefix(1);
  return byte;
}

std::size_t with_excess(std::size_t count, std::size_t limit, std::string_view& coded) {
  if (count < limit) return count;
  for (std::size_t more = 255; more == 255; count += more) more = take_byte(coded);
  return count;
}

/// Calls `visit(literals, phrase)` for each step.
template <typename Visit>
void for_each_step(std::string_view coded, std::string_view dictionary, Visit visit) {
  while (!coded.empty()) {
    const std::size_t head = take_byte(coded);
    const std::size_t count = with_excess(head >> 4, literals_limit, coded);
    if (count == coded.size()) return visit(coded, dictionary.substr(0, 0));
    if (count + 2 > coded.size()) fail();
    const std::string_view literals(coded.data(), count);
    const std::size_t phrase = (head & 15) << 16 | load_unaligned<std::uint16_t>(&coded[count]);
    coded.remove_prefix(count + 2);
    const std::size_t length = least_phrase + with_excess(phrase >> 15, length_limit, coded);
    const std::size_t place = phrase % PhraseEncoder::reach;
    if (place + length > dictionary.size()) fail();
    visit(literals, std::string_view(&dictionary[place], length));
  }
}

}  // namespace

PhraseEncoder::PhraseEncoder(std::string_view dictionary)
    : dictionary_(dictionary), places_(std::size_t{2} << hash_bits) {
  favour(0, dictionary.size());
}

// Even rows hash four bytes. Odd rows hash eight, so that short phrases do not crowd out long ones.
void PhraseEncoder::favour(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < std::min(end, reach) && at + 8 <= dictionary_.size(); ++at) {
    const char* const bytes = &dictionary_[at];
    for (const std::size_t row : {2 * hash_at<std::uint32_t>(bytes), 2 * hash_at<std::uint64_t>(bytes) + 1})
      places_[row] = places_[row] << 16 | at;
  }
}

std::string_view PhraseEncoder::longest_phrase(std::string_view text) const {
  std::string_view best;
  if (text.size() < least_phrase || dictionary_.size() < 8) return best;
  const auto consider = [&](std::uint64_t places) {
    for (; places != 0; places >>= 16) {
      const std::string_view rest = dictionary_.substr(places & 0xFFFF);
      if (load_unaligned<std::uint32_t>(rest.data()) != load_unaligned<std::uint32_t>(text.data())) continue;
      if (const std::size_t length = common_length(rest, text); length > best.size())
        best = rest.substr(0, length);
    }
  };
  consider(places_[2 * hash_at<std::uint32_t>(text.data())]);
  if (!best.empty() && text.size() >= 8) consider(places_[2 * hash_at<std::uint64_t>(text.data()) + 1]);
  return best;
}

void PhraseEncoder::encode(std::string_view text, std::string& out) const {
  std::size_t done = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view phrase = longest_phrase(text.substr(at));
    // Lazy matching: emit one more literal if the phrase at the next byte is at least two bytes longer.
    if (phrase.empty() || longest_phrase(text.substr(at + 1)).size() > phrase.size() + 1) continue;
    auto place = static_cast<std::size_t>(phrase.data() - dictionary_.data());
    const std::size_t end = at + phrase.size();
    for (; at > done && place > 0 && text[at - 1] == dictionary_[place - 1]; --at) --place;
    append_step(out, text.substr(done, at - done), place, end - at);
    done = end;
    at = end - 1;
  }
  if (done < text.size()) append_step(out, text.substr(done), 0, 0);
}

std::string_view decode_phrases(std::string_view coded, std::string_view dictionary, std::string& buffer) {
  std::size_t size = 0;
  for_each_step(coded, dictionary, [&](std::string_view literals, std::string_view phrase) {
    const std::size_t end = size + literals.size() + phrase.size();
    if (buffer.size() < end) buffer.resize(2 * end);
    std::ranges::copy(phrase, std::ranges::copy(literals, &buffer[size]).out);
    size = end;
  });
  return {buffer.data(), size};
}

void prefetch_phrases(std::string_view coded, std::string_view dictionary) {
  for_each_step(coded, dictionary, [](std::string_view /*literals*/, std::string_view phrase) {
    __builtin_prefetch(phrase.data());
    __builtin_prefetch(phrase.data() + phrase.size());
  });
}

}  // namespace citedex
