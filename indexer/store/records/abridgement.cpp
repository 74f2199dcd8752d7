#include "indexer/store/records/abridgement.h"

#include "indexer/store/records/labels.h"

namespace citedex {
namespace {

enum Mark : unsigned char {
  Escape = 0,  // The next byte is a literal, although it is below MarkCount.
  Lower = 1,
  Capitalised = 2,
  Upper = 3,
  Spelt = 4,      // The word is written in some other way, and stays in the prose.
  ThenSpace = 4,  // Added to Lower, Capitalised or Upper if a space follows the word.
  MarkCount = 8,
};

Mark case_of(std::string_view typed, std::string_view word) {
  if (typed == word) return Lower;
  if (typed.size() != word.size() || typed.front() != to_upper(word.front())) return Spelt;
  if (typed.substr(1) == word.substr(1)) return Capitalised;
  return std::ranges::equal(typed, word, {}, {}, to_upper) ? Upper : Spelt;
}

void append_literally(std::string& stored, std::string_view prose) {
  for (const char byte : prose) {
    if (static_cast<unsigned char>(byte) < MarkCount) stored += static_cast<char>(Escape);
    stored += byte;
  }
}

}  // namespace

std::string abridged(std::string_view prose, std::span<const Token> tokens) {
  std::string stored;
  std::size_t at = 0;
  for (const Token& token : tokens) {
    if (token.is_variant) continue;
    const Mark mark = token.begin < at || token.word.empty()
                          ? Spelt
                          : case_of(prose.substr(token.begin, token.end - token.begin), token.word);
    if (mark == Spelt) {
      stored += static_cast<char>(Spelt);
      continue;
    }
    append_literally(stored, prose.substr(at, token.begin - at));
    const bool then_space = prose.substr(token.end).starts_with(' ');
    stored += static_cast<char>(mark + (then_space ? ThenSpace : 0));
    at = token.end + (then_space ? 1 : 0);
  }
  append_literally(stored, prose.substr(at));
  return stored;
}

std::string_view unabridged(std::string_view stored, Field field, Text text, const Strings& words,
                            std::string& buffer) {
  // Invariant: the buffer has room for all the stored bytes that remain.
  if (buffer.size() < stored.size()) buffer.resize(stored.size());
  std::size_t size = 0;
  auto next = text.begin();
  for (std::size_t at = 0; at < stored.size(); ++at) {
    const auto mark = static_cast<unsigned char>(stored[at]);
    if (mark >= MarkCount || (mark == Escape && ++at < stored.size())) {
      buffer[size++] = stored[at];
      continue;
    }
    while (next != text.end() && (next->field() != field || next->is_variant())) ++next;
    if (next == text.end()) throw_damaged("a stored record has more words than its text");
    const std::string_view word = words[next++->word()];
    if (mark == Spelt || word.empty()) continue;
    if (const std::size_t room = size + word.size() + stored.size(); buffer.size() < room)
      buffer.resize(2 * room);
    char* const first = &buffer[size];
    char* const end = std::ranges::copy(word, first).out;
    if (mark % ThenSpace != Lower)
      std::transform(first, mark % ThenSpace == Upper ? end : first + 1, first, to_upper);
    *end = ' ';
    size += word.size() + (mark > ThenSpace ? 1 : 0);
  }
  return {buffer.data(), size};
}

void abridge(Contributor& person, std::string_view label) {
  const NameLabel kept = unpack_name(label);
  if (std::tie(person.name, person.homonym, person.pid, person.orcid) !=
      std::tie(kept.name, kept.homonym, kept.pid, kept.orcid))
    return;
  for (std::string* part : {&person.name, &person.homonym, &person.pid, &person.orcid}) part->clear();
}

void unabridge(Contributor& person, std::string_view label) {
  if (!person.name.empty() || !person.homonym.empty() || !person.pid.empty() || !person.orcid.empty()) return;
  const NameLabel kept = unpack_name(label);
  person.name = kept.name;
  if (kept.name.size() == label.size()) return;
  person.homonym = kept.homonym;
  person.pid = kept.pid;
  person.orcid = kept.orcid;
}

}  // namespace citedex
