// Each compact table gives back just what was written.
#include <map>
#include <random>
#include <set>

#include "analysis/words/tokens.h"
#include "indexer/segments/string_table.h"
#include "indexer/segments/terms/text_writer.h"
#include "indexer/store/format/keys.h"
#include "indexer/store/records/abridgement.h"
#include "indexer/store/records/phrase_code.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"
#include "tests/support/texts.h"

namespace citedex::testing {

TEST_CASE("lists read back whether their groups are narrow or wide") {
  const Scratch scratch;
  const std::size_t rows = GENERATE(0U, 1U, 26U, 27U, 28U, 200U);
  std::vector<std::string> written;
  for (std::size_t row = 0; row < rows; ++row)
    written.emplace_back(row % 60 == 25 ? 65'400 + row * 2 : row % 3, static_cast<char>(row));
  write_lists(scratch.path(), ListsFile<char>{"lists"}, written);
  const Strings read(scratch.path(), {"lists"});
  REQUIRE(read.size() == rows);
  for (std::size_t row = 0; row < rows; ++row) REQUIRE((read[row] == written[row]));
  CHECK_THROWS_AS(read[rows], Error);
}

TEST_CASE("lists that are mostly empty read back, and take little room") {
  const Scratch scratch;
  std::vector<std::string> written(GENERATE(27U * 101, 27U * 102, 3000U));
  written[GENERATE(0U, 700U)] = "a";
  written[1500].assign(70'000, 'b');
  written.back() = GENERATE("", "c");
  const ListsFile<char> file{"lists"};
  write_lists(scratch.path(), file, written);
  const Strings read(scratch.path(), file);
  REQUIRE(read.size() == written.size());
  for (std::size_t row = 0; row < written.size(); ++row) REQUIRE((read[row] == written[row]));
  CHECK(std::filesystem::file_size(file.starts(scratch.path())) < written.size() / 2);
}

TEST_CASE("a phrase code gives back its text") {
  std::mt19937 random(GENERATE(range(0U, 20U)));
  const auto any_bytes = [&](std::size_t size) {
    std::string bytes(size, ' ');
    for (char& byte : bytes) byte = static_cast<char>(random() % 16 * 17);
    return bytes;
  };
  const std::string dictionary = any_bytes(GENERATE(0U, 7U, 600U, 40'000U));
  const PhraseEncoder encoder(dictionary);
  std::string buffer;
  for (std::size_t size = 0; size < 600; ++size) {
    const std::string phrase = dictionary.substr(random() % (dictionary.size() + 1), size);
    const std::string text = any_bytes(size * (random() % 2)) + phrase + any_bytes(random() % 2 * size);
    std::string code;
    encoder.encode(text, code);
    REQUIRE((decode_phrases(code, dictionary, buffer) == text));
  }
}

TEST_CASE("a phrase takes three bytes, and one outside its dictionary is damage") {
  const std::string dictionary = "The Journal of Toy Sieves, volume 12";
  std::string code;
  PhraseEncoder(dictionary).encode("Journal of Toy Sieves", code);
  CHECK(code.size() == 3);
  std::string buffer;
  CHECK_THROWS_AS(decode_phrases(code, "The Journal", buffer), Error);
  CHECK_THROWS_AS(decode_phrases(code.substr(0, 2), dictionary, buffer), Error);
}

TEST_CASE("a table of keys gives each key's holders") {
  const Scratch scratch;
  const std::uint32_t holders = GENERATE(1U, 2U, 300U, 70'000U);
  std::mt19937_64 random(holders);
  std::vector<Key> keys = {0, 1, UINT64_MAX};
  while (keys.size() < 200)
    keys.push_back(random() % 4 == 0 ? keys.back() ^ Key{1} << random() % 64 : random());
  std::map<Key, std::set<std::uint32_t>> expected;
  std::vector<HeldKey> held;
  for (int i = 0; i < 300; ++i) {
    const HeldKey one{keys[random() % keys.size()], static_cast<std::uint32_t>(random() % holders)};
    expected[Key{one.key}].insert(one.holder);
    held.push_back(one);
  }
  write_key_table(scratch.path(), {"keys"}, held);
  const KeyTable table(scratch.path(), {"keys"});

  std::map<Key, std::set<std::uint32_t>> found;
  table.for_each([&](Key key, Holders all) {
    for (const auto holder : all) found[key].insert(holder);
  });
  CHECK(found == expected);
  for (const Key key : keys) REQUIRE(table.holders_of(key).size() == expected[key].size());
}

TEST_CASE("a table of strings tells apart those that differ in one byte or in length, and sorts them") {
  std::mt19937 random(1);
  StringTable table;
  std::map<std::string, std::uint32_t> expected;
  for (int i = 0; i < 20'000; ++i) {
    std::string text(random() % 20, "\0a"[random() % 2]);
    if (!text.empty()) text[random() % text.size()] = "\0ab\xFF"[random() % 4];
    const std::uint32_t number = expected.try_emplace(text, expected.size()).first->second;
    REQUIRE(table.number(text) == number);
    REQUIRE(table[number] == text);
  }
  std::vector<std::uint32_t> in_order;
  StringTable sorted;
  for (const auto& [text, number] : expected) {
    in_order.push_back(number);
    sorted.number(text);
  }
  CHECK(table.in_order() == in_order);
  CHECK(table.number_all(sorted) == in_order);
}

TEST_CASE("texts read back with their impacts, and pass the sieve of each of their words") {
  const Scratch scratch;
  const std::uint32_t words = GENERATE(1U, 50U, 300'000U);
  std::mt19937 random(words);
  const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
  std::vector<std::vector<TextWord>> written(100);
  TextWriter writer(scratch.path());
  for (auto& text : written) {
    for (auto left = below(30); left > 0; --left)
      text.emplace_back(below(below(2) == 0 ? words : 1), static_cast<Field>(below(7)), below(2), below(2));
    writer.add(text, PayloadMaker().payloads_of(text));
  }
  std::vector<std::uint32_t> rows(words);
  std::iota(rows.rbegin(), rows.rend(), 0);
  writer.write(rows, [&](Text text, Payloads payloads) {
    std::map<std::uint32_t, std::uint32_t> expected;
    for_each_distinct_word(text, [&](std::uint32_t word, const FieldCounts& occurrences) {
      expected[word] = impact(occurrences, field_lengths(text));
    });
    std::map<std::uint32_t, std::uint32_t> found;
    for (std::size_t i = 0; i < text.size(); ++i) found[text[i].word()] += payloads[i].impact();
    REQUIRE(found == expected);
  });

  const CodedTexts texts(scratch.path(), segment_files::texts, {scratch.path(), segment_files::text_codes});
  std::vector<TextWord> buffer;
  for (std::uint32_t work = 0; work < written.size(); ++work) {
    const Text text = texts.read(work, buffer);
    REQUIRE(text.size() == written[work].size());
    for (std::size_t i = 0; i < text.size(); ++i) {
      REQUIRE(text[i].bits() == written[work][i].renumbered(rows[written[work][i].word()]).bits());
      const CodePrefilter prefilter = texts.prefilter_for({text[i].word(), text[i].word() + 1});
      const auto holds = [unit = texts.units()[work][i]](CodePrefilter::Range range) {
        return unit >= range.first && unit <= range.last;
      };
      REQUIRE((holds(prefilter.common) || holds(prefilter.rare)));
    }
  }
}

TEST_CASE("a title is abridged without loss, and has the key of its folded words") {
  const Scratch scratch;
  const Texts pieces = {"sieve",
                        "Sieve",
                        "GPU",
                        "GPUs",
                        "iPod",
                        "3D",
                        "A",
                        "Müller",
                        "ÉCOLE",
                        "λProlog",
                        "数据",
                        "C++",
                        "F#",
                        "½",
                        " ",
                        " ",
                        "  ",
                        "-",
                        "'",
                        ": ",
                        "\x01",
                        "\x07",
                        std::string(1, '\0'),
                        std::string(150, 'x')};
  std::mt19937 random(GENERATE(range(0U, 200U)));
  std::string title;
  for (auto left = random() % 12; left > 0; --left) title += pieces[random() % pieces.size()];
  CAPTURE(title);

  const std::vector<Token> tokens = tokenize(title);
  StringTable words;
  std::vector<TextWord> text;
  for (const Token& token : tokens)
    text.emplace_back(words.number(token.word), Field::Title, token.is_variant, false);
  write_lists(scratch.path(), segment_files::words, words);
  const Strings stored_words(scratch.path(), segment_files::words);
  std::string buffer;
  CHECK(std::string(unabridged(abridged(title, tokens), Field::Title, text, stored_words, buffer)) == title);
  CHECK(title_key(title) == make_key(KeyKind::Title, folded(title, "")));
}

TEST_CASE("a plain title is stored in a byte a word") {
  const std::string title = "Sieves for GPU Scheduling";
  CHECK(abridged(title, tokenize(title)).size() == 4);
}

}  // namespace citedex::testing
