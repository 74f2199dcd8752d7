#include "indexer/links/name_mentions.h"

#include <future>
#include <map>
#include <numeric>

#include "indexer/store/io/xapian_errors.h"
#include "indexer/store/tables/uptake.h"
#include "indexer/store/terms/stems.h"

namespace citedex {
namespace {

/// Calls `visit` with each run of items whose `key` is equal.
template <typename Item, typename Key, typename Visit>
void for_each_run(std::span<const Item> items, Key Item::*key, Visit visit) {
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    while (end < items.size() && items[end].*key == items[first].*key) ++end;
    visit(items.subspan(first, end - first));
  }
}

// Pairs of a stem's hash and a word, sorted by hash. The segments' stem tables avoid running the stemmer.
std::vector<Pair> words_by_stem(const Segments& segments) {
  std::vector<Pair> words;
  for (const PlacedSegment& segment : segments) {
    for (std::uint32_t word = 0; word < segment->words.size(); ++word)
      words.push_back({stem_hash(segment->words[word]), segment.base.words + word});
    for (const auto [hash, word] : segment->stems.all()) words.at(segment.base.words + word).key = hash;
  }
  std::ranges::sort(words, {}, &Pair::key);
  return words;
}

std::vector<std::uint32_t> holders_of(const Xapian::Database& terms, const std::string& word) {
  std::vector<std::uint32_t> works;
  for (auto posting = terms.postlist_begin(word); posting != terms.postlist_end(word); ++posting)
    works.push_back(*posting - 1);
  return works;
}

}  // namespace

NameMentions::NameMentions(const Draft& draft, const std::filesystem::path& folder, std::size_t max_mentions)
    : draft_(draft), deleted_words_(folder, global_files::deleted_words), max_mentions_(max_mentions) {}

std::size_t NameMentions::frequency(std::span<const Form> forms) const {
  std::size_t works = 0;
  for (const auto& [key, word] : forms) {
    const auto [segment, local] = draft_.segments.place(&Extent::words, word);
    const auto deleted = pairs_with_key(deleted_words_, word);
    works += segment->word_frequencies[local] - (deleted.empty() ? 0 : deleted.front().value);
  }
  return works;
}

std::string_view NameMentions::spelling(std::uint32_t word) const {
  const auto [segment, local] = draft_.segments.place(&Extent::words, word);
  return segment->words[local];
}

// `forms` is sorted. `add_mentions(word, mentions)` appends the live works that have the word in their
// titles.
template <typename AddMentions>
void NameMentions::visit_names(std::span<const Form> forms, AddMentions add_mentions,
                               const Visit& visit) const {
  for_each_run(forms, &Form::first, [&](std::span<const Form> kin) {
    if (frequency(kin) > max_mentions_) return;
    UsedName name{kin.front().first};
    for (const auto& [key, word] : kin) {
      const auto before = std::ssize(name.mentions);
      add_mentions(word, name.mentions);
      if (std::ssize(name.mentions) != before) name.spellings.push_back(spelling(word));
      std::inplace_merge(name.mentions.begin(), name.mentions.begin() + before, name.mentions.end());
    }
    sort_uniquely(name.mentions);
    if (name.mentions.size() > 1) visit(name);
  });
}

// Pairs of a rare title word and a live work, in the order of the works.
std::vector<Pair> NameMentions::rare_title_words() const {
  std::vector<bool> is_rare;
  for (const PlacedSegment& segment : draft_.segments) {
    for (const std::uint32_t works : segment->word_frequencies.all())
      is_rare.push_back(works <= max_mentions_ ||
                        frequency(std::array{Form(0, is_rare.size())}) <= max_mentions_);
  }
  std::vector<Pair> uses;
  uses.reserve(std::size_t{3} * draft_.deleted_works.size());
  std::vector<TextWord> text;
  for_each_live_work(draft_, [&](const PlacedSegment& segment, std::uint32_t work) {
    for (const TextWord word : segment->texts.read(work, text)) {
      const std::uint32_t number = segment.base.words + word.word();
      if (word.field() == Field::Title && is_rare.at(number))
        uses.push_back({number, segment.base.works + work});
    }
  });
  return uses;
}

void NameMentions::visit_all(const Visit& visit) const {
  auto by_stem = std::async(std::launch::async, [&] { return words_by_stem(draft_.segments); });
  std::vector<Pair> uses = rare_title_words();
  std::vector<std::uint32_t> starts(draft_.segments.total().words + 2);
  for (const Pair use : uses) ++starts[use.key + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<DocId> works(uses.size());
  for (const Pair use : std::exchange(uses, {})) works[starts[use.key + 1]++] = use.value;
  const auto add_mentions = [&](std::uint32_t word, std::vector<DocId>& mentions) {
    mentions.insert(mentions.end(), works.begin() + starts[word], works.begin() + starts[word + 1]);
  };

  std::vector<Form> forms;
  for_each_run<Pair>(by_stem.get(), &Pair::key, [&](std::span<const Pair> words) {
    std::size_t titles = 0;
    for (const Pair word : words) titles += starts[word.value + 1] - starts[word.value];
    if (titles < 2) return;
    forms.clear();
    for (const Pair word : words) forms.emplace_back(landmark_key(spelling(word.value)), word.value);
    std::ranges::sort(forms);
    visit_names(forms, add_mentions, visit);
  });
}

void NameMentions::touch(const Segments& segments, DocId doc) {
  const auto [segment, work] = segments.place(&Extent::works, doc);
  for (const TextWord word : segment->texts.read(work, text_))
    touched_.emplace_back(segment->words[word.word()], word.field() == Field::Title);
}

std::vector<NameMentions::Form> NameMentions::forms_of(std::string_view word, std::uint64_t key) const {
  const std::string stemmed = stem(word);
  std::vector<Form> forms;
  for (const PlacedSegment& segment : draft_.segments) {
    const auto admit = [&](std::uint32_t row) {
      if (landmark_key(segment->words[row]) == key) forms.emplace_back(key, segment.base.words + row);
    };
    // The stem table omits a word that is its own stem.
    if (const auto row = segment->find_word(stemmed)) admit(*row);
    for (const Pair kin : pairs_with_key(segment->stems, stem_hash(stemmed))) admit(kin.value);
  }
  return forms;
}

std::optional<tsl::robin_set<std::uint64_t>> NameMentions::visit_touched(const Visit& visit) const {
  struct Touches {
    std::string_view word;
    std::size_t count = 0;
    bool is_in_title = false;
  };
  std::map<std::uint64_t, Touches> names;
  for (const auto& [word, is_in_title] : touched_) {
    Touches& touches = names[landmark_key(word)];
    touches = {word, touches.count + 1, touches.is_in_title || is_in_title};
  }
  tsl::robin_set<std::uint64_t> keys;
  std::vector<Form> forms;
  std::size_t postings = 0;
  for (const auto& [key, touches] : names) {
    const std::vector<Form> kin = forms_of(touches.word, key);
    const std::size_t works = frequency(kin);
    // A word outside a title matters only if it moves the name's frequency across the limit.
    if (works > max_mentions_ + touches.count ||
        (!touches.is_in_title && works + touches.count <= max_mentions_))
      continue;
    keys.insert(key);
    forms.insert(forms.end(), kin.begin(), kin.end());
    postings += works;
  }
  if (postings > draft_.segments.total().works) return std::nullopt;

  std::vector<std::optional<Xapian::Database>> databases(draft_.segments.size());
  std::vector<TextWord> buffer;
  const auto add_mentions = [&](std::uint32_t number, std::vector<DocId>& mentions) {
    const Place word = draft_.segments.place(&Extent::words, number);
    const PlacedSegment& segment = word.segment;
    if (!segment->term_words[word.local]) return;
    auto& terms = databases[segment.index];
    if (!terms) terms.emplace(segment->terms_file.string());
    const auto is_use = [&](TextWord one) { return one.word() == word.local && one.field() == Field::Title; };
    for_each_list(
        segment->texts.units(), holders_of(*terms, std::string(spelling(number))), std::identity(),
        [&](std::uint32_t work, CodedText text) {
          const DocId doc = segment.base.works + work;
          if (!draft_.deleted_works[doc] && std::ranges::any_of(segment->texts.decode(text, buffer), is_use))
            mentions.push_back(doc);
        });
  };
  with_xapian([&] { visit_names(forms, add_mentions, visit); });
  return keys;
}

}  // namespace citedex
