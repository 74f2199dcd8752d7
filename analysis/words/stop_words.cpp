#include "analysis/words/stop_words.h"

#include <algorithm>
#include <array>

namespace citedex {
namespace {

constexpr auto stop_words = std::to_array<std::string_view>(
    {"a",       "about",   "above",  "after",   "again", "all",    "also",       "am",      "an",
     "and",     "any",     "are",    "as",      "at",    "be",     "because",    "been",    "before",
     "being",   "between", "both",   "but",     "by",    "can",    "could",      "did",     "do",
     "does",    "doing",   "done",   "during",  "each",  "either", "especially", "etc",     "for",
     "from",    "further", "had",    "has",     "have",  "having", "he",         "her",     "here",
     "him",     "his",     "how",    "i",       "if",    "in",     "into",       "is",      "it",
     "its",     "itself",  "just",   "may",     "me",    "might",  "more",       "most",    "much",
     "must",    "my",      "no",     "nor",     "not",   "of",     "on",         "only",    "onto",
     "or",      "other",   "others", "our",     "over",  "per",    "s",          "same",    "shall",
     "she",     "should",  "so",     "some",    "such",  "than",   "that",       "the",     "their",
     "them",    "then",    "there",  "these",   "they",  "this",   "those",      "through", "thus",
     "to",      "too",     "toward", "towards", "under", "until",  "up",         "upon",    "us",
     "very",    "via",     "was",    "we",      "were",  "what",   "when",       "where",   "whether",
     "which",   "while",   "who",    "whom",    "whose", "why",    "will",       "with",    "within",
     "without", "would",   "you",    "your"});

// More function words. They are not in `stop_words`, because ids and keys depend on that list.
constexpr auto other_function_words = std::to_array<std::string_view>(
    {"across",  "against",  "along",   "although",  "among",        "amongst",      "another", "anybody",
     "anyone",  "anything", "around",  "besides",   "cannot",       "concerning",   "despite", "however",
     "instead", "many",     "often",   "ones",      "out",          "particularly", "rather",  "regarding",
     "several", "since",    "someone", "something", "specifically", "therefore",    "though",  "unless",
     "using",   "versus",   "vs",      "whereas",   "yet"});

// Words that are part of a request wherever they occur.
constexpr auto request_words = std::to_array<std::string_view>({"papers", "please", "pls", "thanks"});

// Words that are part of a request only at the start of a sentence, and only before a function word or one of
// `request_words`.
constexpr auto opening_words = std::to_array<std::string_view>(
    {"address",    "addresses",   "advances",     "approach",     "approaches",    "article",
     "articles",   "available",   "aware",        "best",         "current",       "deal",
     "describe",   "describes",   "direct",       "discuss",      "discusses",     "discussing",
     "examine",    "examines",    "examining",    "exist",        "existing",      "explain",
     "explore",    "explored",    "explores",     "exploring",    "find",          "focus",
     "focused",    "focuses",     "focusing",     "get",          "give",          "good",
     "help",       "important",   "information",  "interested",   "introduce",     "introduced",
     "introduces", "investigate", "investigated", "investigates", "investigating", "key",
     "know",       "known",       "latest",       "learn",        "like",          "list",
     "literature", "look",        "looking",      "method",       "methods",       "need",
     "new",        "paper",       "point",        "propose",      "proposed",      "proposes",
     "provide",    "publication", "publications", "published",    "read",          "reading",
     "recent",     "recently",    "recommend",    "refer",        "references",    "related",
     "relevant",   "research",    "resources",    "search",       "searching",     "seminal",
     "show",       "studied",     "studies",      "study",        "suggest",       "techniques",
     "tell",       "topic",       "understand",   "want",         "way",           "ways",
     "work",       "works",       "written"});

static_assert(std::ranges::is_sorted(stop_words) && std::ranges::is_sorted(other_function_words) &&
              std::ranges::is_sorted(request_words) && std::ranges::is_sorted(opening_words));

constexpr std::uint32_t length_bit(std::string_view word) { return 1U << word.size() % 32; }

// For each first letter, a bit mask of the lengths of stop words. This rules out most words without a search.
constexpr auto stop_word_lengths = [] {
  std::array<std::uint32_t, 256> lengths{};
  for (const auto word : stop_words) lengths[static_cast<unsigned char>(word.front())] |= length_bit(word);
  return lengths;
}();

bool is_among(std::span<const std::string_view> words, std::string_view word) {
  return std::ranges::binary_search(words, word);
}

// Whether a hyphen or slash joins the token to a neighbour: "in-memory", "bottom-up", "I/O".
bool is_in_compound(std::string_view text, const Token& token) {
  const auto joins = [](char sign, char beyond) { return (sign == '-' || sign == '/') && is_alnum(beyond); };
  return (token.begin >= 2 && joins(text[token.begin - 1], text[token.begin - 2])) ||
         (token.end + 1 < text.size() && joins(text[token.end], text[token.end + 1]));
}

// Whether capitals mark the token as a name: "CAN bus", "vitamin A". They do not in an all-capitals text.
bool is_acronym(std::string_view text, const Token& token) {
  const auto typed = text.substr(token.begin, token.end - token.begin);
  if (!std::ranges::all_of(typed, is_upper) || std::ranges::none_of(text, is_lower)) return false;
  return typed.size() > 1 || (token.begin > 0 && token.end == text.size());
}

WordRole role_anywhere(std::string_view text, const Token& token) {
  const bool is_small = is_stop_word(token.word) || is_among(other_function_words, token.word);
  if ((!is_small && !is_among(request_words, token.word)) || is_in_compound(text, token) ||
      is_acronym(text, token))
    return WordRole::Subject;
  return is_small ? WordRole::Small : WordRole::Asking;
}

bool follows_sentence(std::string_view text, const Token& token) {
  const auto before = trim(text.substr(0, token.begin));
  return before.size() < token.begin && !before.empty() && contains(".?!", before.substr(before.size() - 1));
}

}  // namespace

bool is_stop_word(std::string_view word) {
  return !word.empty() &&
         (stop_word_lengths[static_cast<unsigned char>(word.front())] & length_bit(word)) != 0 &&
         is_among(stop_words, word);
}

std::vector<WordRole> roles_of(std::string_view text, std::span<const Token> tokens) {
  std::vector<WordRole> roles;
  roles.reserve(tokens.size());
  bool is_opening = true;
  std::size_t undecided = 0;  // The number of consecutive `opening_words` just before this token.
  for (const Token& token : tokens) {
    if (token.is_variant) {
      roles.push_back(roles.back());
      undecided = 0;
      continue;
    }
    if (follows_sentence(text, token)) {
      is_opening = true;
      undecided = 0;
    }
    const WordRole role = role_anywhere(text, token);
    if (role != WordRole::Subject) {
      std::fill_n(roles.rbegin(), undecided, WordRole::Asking);
      undecided = 0;
    } else {
      is_opening = is_opening && is_among(opening_words, token.word) && !is_in_compound(text, token);
      undecided = is_opening ? undecided + 1 : 0;
    }
    roles.push_back(role);
  }
  return roles;
}

std::vector<std::string> subject_words(std::string_view text) {
  auto tokens = tokenize(text);
  const auto roles = roles_of(text, tokens);
  std::vector<std::string> words;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is_variant && roles[i] == WordRole::Subject) words.push_back(std::move(tokens[i].word));
  }
  return words;
}

}  // namespace citedex
