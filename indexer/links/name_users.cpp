#include "indexer/links/name_users.h"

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

// The hash of each word's stem, with the word, in order. The segments' tables spare the stemming.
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

NameUsers::NameUsers(const Draft& draft, const std::filesystem::path& folder, std::size_t max_users)
    : draft_(draft), deleted_words_(folder, global_files::deleted_words), max_users_(max_users) {}

std::size_t NameUsers::frequency(std::span<const Form> forms) const {
  std::size_t works = 0;
  for (const auto& [key, word] : forms) {
    const auto [segment, local] = draft_.segments.place(&Extent::words, word);
    const auto deleted = pairs_with_key(deleted_words_, word);
    works += segment->word_frequencies[local] - (deleted.empty() ? 0 : deleted.front().value);
  }
  return works;
}

std::string_view NameUsers::spelling(std::uint32_t word) const {
  const auto [segment, local] = draft_.segments.place(&Extent::words, word);
  return segment->words[local];
}

// `forms` are in order. `add_users(word, users)` appends the live works with a word in their titles.
template <typename AddUsers>
void NameUsers::visit_names(std::span<const Form> forms, AddUsers add_users, const Visit& visit) const {
  for_each_run(forms, &Form::first, [&](std::span<const Form> kin) {
    if (frequency(kin) > max_users_) return;
    UsedName name{kin.front().first};
    for (const auto& [key, word] : kin) {
      const auto before = std::ssize(name.users);
      add_users(word, name.users);
      if (std::ssize(name.users) != before) name.spellings.push_back(spelling(word));
      std::inplace_merge(name.users.begin(), name.users.begin() + before, name.users.end());
    }
    sort_uniquely(name.users);
    if (name.users.size() > 1) visit(name);
  });
}

// A word and a live work, in the order of the works.
std::vector<Pair> NameUsers::rare_title_words() const {
  std::vector<bool> is_rare;
  for (const PlacedSegment& segment : draft_.segments) {
    for (const std::uint32_t works : segment->word_frequencies.all())
      is_rare.push_back(works <= max_users_ || frequency(std::array{Form(0, is_rare.size())}) <= max_users_);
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

void NameUsers::visit_all(const Visit& visit) const {
  auto by_stem = std::async(std::launch::async, [&] { return words_by_stem(draft_.segments); });
  std::vector<Pair> uses = rare_title_words();
  std::vector<std::uint32_t> starts(draft_.segments.total().words + 2);
  for (const Pair use : uses) ++starts[use.key + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<DocId> works(uses.size());
  for (const Pair use : std::exchange(uses, {})) works[starts[use.key + 1]++] = use.value;
  const auto add_users = [&](std::uint32_t word, std::vector<DocId>& users) {
    users.insert(users.end(), works.begin() + starts[word], works.begin() + starts[word + 1]);
  };

  std::vector<Form> forms;
  for_each_run<Pair>(by_stem.get(), &Pair::key, [&](std::span<const Pair> words) {
    std::size_t titles = 0;
    for (const Pair word : words) titles += starts[word.value + 1] - starts[word.value];
    if (titles < 2) return;
    forms.clear();
    for (const Pair word : words) forms.emplace_back(landmark_key(spelling(word.value)), word.value);
    std::ranges::sort(forms);
    visit_names(forms, add_users, visit);
  });
}

void NameUsers::touch(const Segments& segments, DocId doc) {
  const auto [segment, work] = segments.place(&Extent::works, doc);
  for (const TextWord word : segment->texts.read(work, text_))
    touched_.emplace_back(segment->words[word.word()], word.field() == Field::Title);
}

std::vector<NameUsers::Form> NameUsers::forms_of(std::string_view word, std::uint64_t key) const {
  const std::string stemmed = stem(word);
  std::vector<Form> forms;
  for (const PlacedSegment& segment : draft_.segments) {
    const auto admit = [&](std::uint32_t row) {
      if (landmark_key(segment->words[row]) == key) forms.emplace_back(key, segment.base.words + row);
    };
    // The table lacks the word that is its own stem.
    if (const auto row = segment->find_word(stemmed)) admit(*row);
    for (const Pair kin : pairs_with_key(segment->stems, stem_hash(stemmed))) admit(kin.value);
  }
  return forms;
}

std::optional<tsl::robin_set<std::uint64_t>> NameUsers::visit_touched(const Visit& visit) const {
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
    // Outside a title, a word can only take a name across the limit.
    if (works > max_users_ + touches.count || (!touches.is_in_title && works + touches.count <= max_users_))
      continue;
    keys.insert(key);
    forms.insert(forms.end(), kin.begin(), kin.end());
    postings += works;
  }
  if (postings > draft_.segments.total().works) return std::nullopt;

  std::vector<std::optional<Xapian::Database>> databases(draft_.segments.size());
  std::vector<TextWord> buffer;
  const auto add_users = [&](std::uint32_t number, std::vector<DocId>& users) {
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
            users.push_back(doc);
        });
  };
  with_xapian([&] { visit_names(forms, add_users, visit); });
  return keys;
}

}  // namespace citedex
