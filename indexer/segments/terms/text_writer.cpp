#include "indexer/segments/terms/text_writer.h"

#include <tsl/robin_map.h>

#include <fstream>

namespace citedex {
namespace {

/// The commonest words are estimated from one text in this many.
constexpr std::uint32_t sample_step = 8;

// The low bits of a TextWord vary little, so the hash must mix them.
struct BitsHash {
  std::size_t operator()(std::uint32_t bits) const { return bits * std::uint64_t{0x9E3779B97F4A7C15} >> 32; }
};

std::filesystem::path waiting_path(const std::filesystem::path& folder) {
  return (folder / segment_files::texts.name) += ".provisional";
}

template <typename Item>
void put_items(FileWriter& file, std::span<const Item> items) {
  file.write({reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

template <typename Item>
void take_items(std::istream& file, std::size_t count, std::vector<Item>& items) {
  items.resize(count);
  file.read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(count * sizeof(Item)));
}

std::vector<TextWord> commonest(const std::vector<std::uint32_t>& sample, std::size_t most) {
  tsl::robin_map<std::uint32_t, std::uint32_t, BitsHash> counts;
  for (const auto bits : sample) ++counts[bits];
  std::vector<Pair> by_count;
  for (const auto& [bits, count] : counts) by_count.push_back({count, bits});
  std::ranges::sort(by_count, std::greater());
  std::vector<TextWord> words;
  for (const Pair word : std::span(by_count).first(std::min(by_count.size(), most)))
    words.emplace_back(word.value);
  return words;
}

}  // namespace

TextWriter::TextWriter(const std::filesystem::path& folder)
    : folder_(folder), waiting_(waiting_path(folder)) {}

void TextWriter::add(Text text, Payloads payloads) {
  const auto size = static_cast<std::uint32_t>(text.size());
  put_items(waiting_, std::span(&size, 1));
  put_items(waiting_, text);
  put_items(waiting_, payloads);
  if (works_++ % sample_step != 0) return;
  for (const TextWord word : text) sample_.push_back(word.bits());
}

void TextWriter::write(std::span<const std::uint32_t> rows,
                       const std::function<void(Text, Payloads)>& visit) {
  waiting_.close();
  const auto renumbered = [&](TextWord word) { return word.renumbered(rows[word.word()]); };
  std::vector<TextWord> table =
      commonest(std::exchange(sample_, {}), room_for_codes(static_cast<std::uint32_t>(rows.size())));
  std::ranges::transform(table, table.begin(), renumbered);
  std::ranges::sort(table, {}, [](TextWord word) { return word.bits(); });
  write_column(folder_, segment_files::text_codes, table);
  tsl::robin_map<std::uint32_t, std::uint16_t, BitsHash> codes(4 * table.size());
  for (const TextWord word : table) codes.emplace(word.bits(), codes.size());

  // Read through a stream, since a mapping would count the whole file as the process's memory.
  std::ifstream in(waiting_path(folder_), std::ios::binary);
  ListsWriter out(folder_, segment_files::texts);
  std::vector<TextWord> text;
  std::vector<Payload> payloads;
  std::vector<std::uint16_t> units;
  std::vector<std::uint16_t> low_halves;
  for (std::uint32_t work = 0; work < works_; ++work) {
    std::uint32_t size = 0;
    in.read(reinterpret_cast<char*>(&size), sizeof size);
    take_items(in, size, text);
    take_items(in, size, payloads);
    if (!in) throw Error("cannot read " + waiting_path(folder_).string());
    std::ranges::transform(text, text.begin(), renumbered);
    units.clear();
    low_halves.clear();
    for (const TextWord word : text) {
      if (const auto code = codes.find(word.bits()); code != codes.end()) {
        units.push_back(code->second);
      } else {
        units.push_back(static_cast<std::uint16_t>(table.size() + (word.bits() >> 16)));
        low_halves.push_back(static_cast<std::uint16_t>(word.bits()));
      }
    }
    units.insert(units.end(), low_halves.rbegin(), low_halves.rend());
    out.add(units);
    visit(text, payloads);
  }
  out.close();
  std::filesystem::remove(waiting_path(folder_));
}

}  // namespace citedex
