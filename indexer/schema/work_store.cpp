#include "indexer/schema/work_store.h"

#include <zdict.h>
#include <zstd.h>

#include <unordered_map>

#include "corpus/error.h"

namespace citedex {
namespace {

constexpr int compression_level = 4;
constexpr std::size_t dictionary_bytes = 32 << 10;
constexpr std::size_t sample_bytes = 256 << 10;
constexpr std::size_t max_work_bytes = std::size_t{1} << 30;

// Every frame starts so, which at these sizes is worth leaving out.
constexpr std::string_view frame_magic = "\x28\xB5\x2F\xFD";

template <auto Free>
struct Freer {
  void operator()(auto* handle) const { Free(handle); }
};

std::string train_dictionary(const std::vector<std::string>& encoded) {
  std::size_t total = 0;
  for (const auto& work : encoded) total += work.size();
  if (total < sample_bytes) return {};
  std::string samples;
  std::vector<std::size_t> sizes;
  for (std::size_t i = 0; i < encoded.size(); i += total / sample_bytes) {
    samples += encoded[i];
    sizes.push_back(encoded[i].size());
  }
  std::string dictionary(dictionary_bytes, '\0');
  const auto size = ZDICT_trainFromBuffer(dictionary.data(), dictionary.size(), samples.data(), sizes.data(),
                                          static_cast<unsigned>(sizes.size()));
  // Training fails on a few huge samples, which compress well enough alone.
  dictionary.resize(ZDICT_isError(size) != 0 ? 0 : size);
  return dictionary;
}

}  // namespace

std::string compress_block(std::vector<std::string>& encoded) {
  std::string dictionary = train_dictionary(encoded);
  const std::unique_ptr<ZSTD_CCtx, Freer<ZSTD_freeCCtx>> context(ZSTD_createCCtx());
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

struct WorkReader::State {
  std::unique_ptr<ZSTD_DCtx, Freer<ZSTD_freeDCtx>> context{ZSTD_createDCtx()};
  std::unordered_map<const char*, std::unique_ptr<ZSTD_DDict, Freer<ZSTD_freeDDict>>> dictionaries;
  std::string frame;
  std::string buffer;

  const ZSTD_DDict* prepared(std::string_view dictionary) {
    if (dictionary.empty()) return nullptr;
    auto& known = dictionaries[dictionary.data()];
    if (!known) known.reset(ZSTD_createDDict(dictionary.data(), dictionary.size()));
    return known.get();
  }
};

WorkReader::WorkReader() : state_(std::make_unique<State>()) {}
WorkReader::WorkReader(WorkReader&&) noexcept = default;
WorkReader::~WorkReader() = default;

Work WorkReader::read(const Segments& segments, DocId doc) {
  const auto [segment, work] = segments.place(&Extent::works, doc);
  const auto starts = segment->block_starts.all();
  const auto block = static_cast<std::size_t>(std::ranges::upper_bound(starts, work) - starts.begin());
  if (block == 0) throw_damaged("a record lies in no block");
  const std::string& frame = state_->frame.assign(frame_magic).append(segment->works[work]);
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > max_work_bytes) throw_damaged("a stored record has no valid size");
  state_->buffer.resize(size);
  if (ZSTD_decompress_usingDDict(state_->context.get(), state_->buffer.data(), size, frame.data(),
                                 frame.size(), state_->prepared(segment->dictionaries[block - 1])) != size) {
    throw_damaged("a stored record cannot be decompressed");
  }
  return decode_work(state_->buffer);
}

}  // namespace citedex
