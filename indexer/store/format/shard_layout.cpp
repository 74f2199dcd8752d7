#include "indexer/store/format/shard_layout.h"

#include <fmt/format.h>

#include "analysis/text/hash.h"
#include "indexer/store/io/files.h"

namespace citedex::shard {
namespace {

template <typename Item>
std::string_view bytes_of(std::span<const Item> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

void append_big_endian(std::string& bytes, std::uint64_t number, int size) {
  while (size-- > 0) bytes += static_cast<char>(number >> (8 * size));
}

}  // namespace

std::string file_name(unsigned number) { return fmt::format("shard-{}.glass", number + 1); }

std::string pack(const Stamp& stamp) { return fmt::format("{} {}", stamp.generation, stamp.number); }

std::optional<Stamp> unpack_stamp(std::string_view packed) {
  const auto parts = split(packed, " ");
  const auto number = parts.size() == 2 ? parse_integer<unsigned>(parts[1]) : std::nullopt;
  return number ? std::optional(Stamp{std::string(parts[0]), *number}) : std::nullopt;
}

std::string word_term(Field field, std::string_view word) {
  return field == Field::Any ? std::string(word) : std::string(field_info(field).prefix).append(word);
}

std::string prefix_term(Field field, std::string_view prefix) { return "XP" + word_term(field, prefix); }

std::string compound_term(Field field, std::string_view compound) {
  return "XC" + word_term(field, compound);
}

// Two words may be too long for one term. A collision does no harm, since a phrase also asks for both words.
std::string lead_in_term(std::string_view before, std::string_view compound) {
  return fmt::format("XL{:08x}{:08x}", hash_text(before) >> 32, hash_text(compound) >> 32);
}

std::string value_term(Field field, std::uint32_t value) {
  return fmt::format("XF{}:{}", static_cast<int>(field), value);
}

std::string work_term(DocId doc) { return fmt::format("XW{}", doc); }

std::string tie_key(std::uint64_t tie_order, DocId doc) {
  std::string key;
  append_big_endian(key, tie_order, sizeof tie_order);
  append_big_endian(key, doc, sizeof doc);
  return key;
}

std::string pack_number(std::uint32_t number) {
  return std::string(bytes_of(std::span(&std::as_const(number), 1)));
}

std::uint32_t unpack_number(std::string_view packed) {
  std::uint32_t number = 0;
  if (packed.copy(reinterpret_cast<char*>(&number), sizeof number) != sizeof number)
    throw_damaged("a number in a shard is cut short");
  return number;
}

std::string pack_body(Text text, std::string_view compressed) {
  return pack_number(static_cast<std::uint32_t>(text.size())).append(bytes_of(text)).append(compressed);
}

Body unpack_body(std::string_view packed) {
  const std::uint32_t length = unpack_number(packed);
  packed.remove_prefix(sizeof length);
  if (length > packed.size() / sizeof(TextWord)) throw_damaged("a record in a shard is cut short");
  Body body{std::vector<TextWord>(length)};
  packed.remove_prefix(packed.copy(reinterpret_cast<char*>(body.text.data()), Text(body.text).size_bytes()));
  body.compressed = packed;
  return body;
}

}  // namespace citedex::shard
