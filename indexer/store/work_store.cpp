#include "indexer/store/work_store.h"

#include <zstd.h>

#include "corpus/record/error.h"
#include "indexer/store/format/abridgement.h"

namespace citedex {
namespace {

constexpr int compression_level = 3;
constexpr std::size_t dictionary_bytes = 32 << 10;
constexpr std::size_t max_work_bytes = std::size_t{1} << 30;

// Every frame starts so, which at these sizes is worth leaving out.
constexpr std::string_view frame_magic = "\x28\xB5\x2F\xFD";

// Whole works from all over the block. A trained dictionary makes the records a sixth smaller, but its
// entropy tables miss the cache at every fetch, which then takes several times as long.
std::string sample_dictionary(const std::vector<std::string>& encoded) {
  std::size_t total = 0;
  for (const auto& work : encoded) total += work.size();
  std::string dictionary;
  for (std::size_t i = 0; i < encoded.size() && total >= 4 * dictionary_bytes; i += total / dictionary_bytes)
    dictionary += std::string_view(encoded[i]).substr(0, dictionary_bytes / 8);
  return dictionary;
}

}  // namespace

std::string compress_block(std::vector<std::string>& encoded) {
  std::string dictionary = sample_dictionary(encoded);
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_dictIDFlag, 0);
  ZSTD_CCtx_loadDictionary(context.get(), dictionary.data(), dictionary.size());
  std::string buffer;
  for (std::string& work : encoded) {
    buffer.resize(std::max(buffer.size(), ZSTD_compressBound(work.size())));
    const auto size = ZSTD_compress2(context.get(), buffer.data(), buffer.size(), work.data(), work.size());
    if (ZSTD_isError(size) != 0)
      throw Error(std::string("cannot compress a record: ") + ZSTD_getErrorName(size));
    work.assign(buffer, frame_magic.size(), size - frame_magic.size());
  }
  return dictionary;
}

struct WorkDecompressor::State {
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::string frame;
  std::string buffer;
};

WorkDecompressor::WorkDecompressor() : state_(std::make_unique<State>()) {}
WorkDecompressor::WorkDecompressor(WorkDecompressor&&) noexcept = default;
WorkDecompressor::~WorkDecompressor() = default;

Work WorkDecompressor::decompress(std::string_view compressed, std::string_view dictionary) {
  const std::string& frame = state_->frame.assign(frame_magic).append(compressed);
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > max_work_bytes) throw_damaged("a stored record has no valid size");
  state_->buffer.resize(size);
  if (ZSTD_decompress_usingDict(state_->context.get(), state_->buffer.data(), size, frame.data(),
                                frame.size(), dictionary.data(), dictionary.size()) != size) {
    throw_damaged("a stored record cannot be decompressed");
  }
  return decode_work(state_->buffer);
}

std::uint32_t block_of(const Column<std::uint32_t>& block_starts, std::uint32_t work) {
  const auto starts = block_starts.all();
  const auto after =
      first_row_not(0, block_starts.size(), [&](std::uint32_t at) { return starts[at] <= work; });
  if (after == 0) throw_damaged("a record lies in no block");
  return after - 1;
}

Work WorkReader::read(const Segments& segments, DocId doc) {
  const Place work = segments.place(&Extent::works, doc);
  return read(work, work.segment->works[work.local], work.segment->texts.read(work.local, text_));
}

Work WorkReader::read(Place place, std::string_view compressed, Text text) {
  const Segment& segment = *place.segment.tables;
  Work work =
      decompressor_.decompress(compressed, segment.dictionaries[block_of(segment.block_starts, place.local)]);
  if (work.entries.size() != 1) return work;
  Record& record = work.entries.front().record;
  for (const auto& [field, member] : abridged_fields)
    record.*member = unabridged(record.*member, field, text, segment.words);
  auto names = segment.credits[place.local];
  for_each_credited(record, [&](Contributor& person) {
    if (names.empty()) throw_damaged("a stored record has more people than its byline");
    unabridge(person, segment.names[names.front()]);
    names = names.subspan(1);
  });
  return work;
}

}  // namespace citedex
