#include "indexer/store/tables/work_store.h"

#include <zstd.h>

#include <cstring>
#include <optional>

#include "corpus/record/error.h"
#include "indexer/store/records/abridgement.h"
#include "indexer/store/records/phrase_code.h"

namespace citedex {
namespace {

constexpr int compression_level = 3;
constexpr std::size_t header_bytes = 3;
constexpr std::uint32_t frame_bit = 1 << 23;
/// zstd, which also finds repeats within a work, may beat a phrase code that is longer than this.
constexpr std::size_t short_code_bytes = 160;
constexpr std::size_t max_work_bytes = std::size_t{1} << 30;

// Every zstd frame starts with these bytes. They are not stored, since works are small.
constexpr std::string_view frame_magic = "\x28\xB5\x2F\xFD";

struct Dictionary {
  std::string bytes;
  std::size_t stride = 1;         // One work in `stride` is sampled.
  std::vector<std::size_t> ends;  // Where each sampled work ends in `bytes`.
};

// The dictionary is a sample of the block's works. A dictionary trained by zstd makes records a sixth
// smaller, but its entropy tables miss the cache at every fetch, which then takes several times as long.
Dictionary sample_dictionary(const std::vector<std::string>& encoded) {
  constexpr std::size_t room = PhraseEncoder::reach;
  std::size_t total = 0;
  for (const auto& work : encoded) total += work.size();
  Dictionary dictionary{.stride = total / room + 1};
  for (std::size_t i = dictionary.stride / 2; i < encoded.size() && total >= 4 * room;
       i += dictionary.stride) {
    dictionary.bytes += std::string_view(encoded[i]).substr(0, room / 8);
    dictionary.ends.push_back(dictionary.bytes.size());
  }
  return dictionary;
}

class FrameCompressor {
 public:
  explicit FrameCompressor(std::string_view dictionary) {
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, compression_level);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_dictIDFlag, 0);
    ZSTD_CCtx_loadDictionary(context_.get(), dictionary.data(), dictionary.size());
  }

  std::string_view compress(std::string_view work) {
    buffer_.resize(std::max(buffer_.size(), ZSTD_compressBound(work.size())));
    const auto size =
        ZSTD_compress2(context_.get(), buffer_.data(), buffer_.size(), work.data(), work.size());
    if (ZSTD_isError(size) != 0)
      throw Error(std::string("cannot compress a record: ") + ZSTD_getErrorName(size));
    return std::string_view(buffer_).substr(frame_magic.size(), size - frame_magic.size());
  }

 private:
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
  std::string buffer_;
};

struct StoredWork {
  StoredWork(const Segment& segment, std::uint32_t work, std::string_view stored)
      : body(stored), dictionary(segment.dictionaries[block_of(segment.block_starts, work)]) {
    if (segment.is_of_format_2) return;
    if (stored.size() < header_bytes) throw_damaged("a stored record is cut short");
    std::uint32_t header = 0;
    std::memcpy(&header, stored.data(), header_bytes);
    body.remove_prefix(header_bytes);
    is_frame = (header & frame_bit) != 0;
    checksum = header & ~frame_bit;
  }

  std::string_view body;
  std::string_view dictionary;
  bool is_frame = true;
  std::optional<std::uint32_t> checksum;
};

void prefetch_short(std::string_view text) {
  __builtin_prefetch(text.data());
  __builtin_prefetch(text.data() + text.size());
}

/// Calls `visit` with the rows of the first words that abridging left out.
template <typename Visit>
void for_each_early_word(Text text, Visit visit) {
  constexpr std::size_t early_words = 64;
  for (const TextWord word : text.first(std::min(text.size(), early_words))) {
    if (word.field() == Field::Title || word.field() == Field::Abstract) visit(word.word());
  }
}

}  // namespace

// The row's venue is left out of the hash, since it is renumbered after the block is built.
WorkChecksum::WorkChecksum(const Row& row) : hash_(std::bit_cast<std::uint64_t>(row) >> 32) {}

std::string compress_block(std::vector<std::string>& encoded, std::span<const WorkChecksum> checksums) {
  Dictionary dictionary = sample_dictionary(encoded);
  PhraseEncoder phrases(dictionary.bytes);
  FrameCompressor frames(dictionary.bytes);
  std::string code;
  for (std::size_t i = 0; i < encoded.size(); ++i) {
    // Neighbouring works mostly share their venue and volume, so prefer the nearest sample.
    if (const std::size_t sample = i / dictionary.stride;
        i % dictionary.stride == 0 && sample < dictionary.ends.size())
      phrases.favour(sample == 0 ? 0 : dictionary.ends[sample - 1], dictionary.ends[sample]);
    std::string& work = encoded[i];
    std::uint32_t header = checksums[i].with(work);
    code.clear();
    const bool is_long = work.size() > 8 * short_code_bytes;
    if (!is_long) phrases.encode(work, code);
    if (is_long || code.size() > short_code_bytes) {
      if (const std::string_view frame = frames.compress(work); is_long || frame.size() < code.size()) {
        code = frame;
        header |= frame_bit;
      }
    }
    work.assign(reinterpret_cast<const char*>(&header), header_bytes).append(code);
  }
  return std::move(dictionary.bytes);
}

struct FrameDecompressor::State {
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::string frame;
  std::string buffer;
};

FrameDecompressor::FrameDecompressor() = default;
FrameDecompressor::FrameDecompressor(FrameDecompressor&&) noexcept = default;
FrameDecompressor::~FrameDecompressor() = default;

std::string_view FrameDecompressor::decompress(std::string_view compressed, std::string_view dictionary) {
  if (!state_) state_ = std::make_unique<State>();
  const std::string& frame = state_->frame.assign(frame_magic).append(compressed);
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > max_work_bytes) throw_damaged("a stored record has no valid size");
  state_->buffer.resize(size);
  if (ZSTD_decompress_usingDict(state_->context.get(), state_->buffer.data(), size, frame.data(),
                                frame.size(), dictionary.data(), dictionary.size()) != size) {
    throw_damaged("a stored record cannot be decompressed");
  }
  return state_->buffer;
}

std::uint32_t block_of(const Column<std::uint32_t>& block_starts, std::uint32_t work) {
  const auto starts = block_starts.all();
  const auto after =
      first_row_not(0, block_starts.size(), [&](std::uint32_t at) { return starts[at] <= work; });
  if (after == 0) throw_damaged("a record lies in no block");
  return after - 1;
}

Work WorkReader::read(const Segments& segments, DocId doc) {
  Work work;
  read(segments, doc, References::Needed, work);
  return work;
}

void WorkReader::read(const Segments& segments, DocId doc, References references, Work& work) {
  const Place place = segments.place(&Extent::works, doc);
  const Segment& segment = *place.segment.tables;
  const bool is_next = !unread_.empty() && unread_[0].segment == &segment && unread_[0].work == place.local;
  const Text text = is_next ? unread_[0].text : segment.texts.read(place.local, text_);
  if (is_next) unread_ = unread_.subspan(1);
  read(place, segment.works[place.local], text, references, work);
}

void WorkReader::read(Place place, std::string_view stored, Text text, References references, Work& work) {
  const Segment& segment = *place.segment.tables;
  const StoredWork parts(segment, place.local, stored);
  const std::string_view encoded = parts.is_frame ? frames_.decompress(parts.body, parts.dictionary)
                                                  : decode_phrases(parts.body, parts.dictionary, encoded_);
  decode_work(encoded, references, work);
  WorkChecksum checksum(segment.rows[place.local]);
  auto names = segment.credits[place.local];
  for (const auto name : names) checksum.add(segment.names[name]);
  if (work.entries.size() == 1) {
    Record& record = work.entries.front().record;
    for (const auto& [field, member] : abridged_fields) {
      if ((record.*member).empty()) continue;
      checksum.add(record.*member = unabridged(record.*member, field, text, segment.words, prose_));
    }
    for_each_credited(record, [&](Contributor& person) {
      if (names.empty()) throw_damaged("a stored record has more people than its byline");
      unabridge(person, segment.names[names.front()]);
      names = names.subspan(1);
    });
  }
  if (parts.checksum && checksum.with(encoded) != *parts.checksum)
    throw_damaged("a stored record has been altered: its checksum is wrong");
}

// Each pass reads the memory that the pass before has prefetched.
void WorkReader::prefetch(const Segments& segments, std::span<const DocId> docs) {
  unread_ = {};
  if (prepared_.size() < docs.size()) prepared_.resize(docs.size());
  const auto batch = std::span(prepared_).first(docs.size());
  for (std::size_t i = 0; i < docs.size(); ++i) {
    const auto [segment, work] = segments.place(&Extent::works, docs[i]);
    batch[i].segment = segment.tables.get();
    batch[i].work = work;
    segment->works.prefetch_start(work);
    segment->texts.units().prefetch_start(work);
    segment->credits.prefetch_start(work);
    segment->rows.prefetch(work);
  }
  for (const Prepared& one : batch) {
    one.segment->works.prefetch_items(one.work);
    one.segment->texts.units().prefetch_items(one.work);
    one.segment->credits.prefetch_items(one.work);
  }
  for (Prepared& one : batch) {
    const Segment& segment = *one.segment;
    for (const auto name : segment.credits[one.work]) segment.names.prefetch_start(name);
    if (const StoredWork parts(segment, one.work, segment.works[one.work]); !parts.is_frame)
      prefetch_phrases(parts.body, parts.dictionary);
    one.text = segment.texts.read(one.work, one.buffer);
    for_each_early_word(one.text, [&](std::uint32_t word) { segment.words.prefetch_start(word); });
  }
  for (const Prepared& one : batch) {
    const Segment& segment = *one.segment;
    for (const auto name : segment.credits[one.work]) prefetch_short(segment.names[name]);
    for_each_early_word(one.text, [&](std::uint32_t word) { prefetch_short(segment.words[word]); });
  }
  unread_ = batch;
}

}  // namespace citedex
