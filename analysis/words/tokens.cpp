#include "analysis/words/tokens.h"

#include <fmt/format.h>

#include <span>
#include <utility>

#include "analysis/text/ascii.h"
#include "analysis/text/hash.h"
#include "analysis/text/join.h"
#include "analysis/text/utf8.h"
#include "analysis/words/folding.h"

namespace citedex {
namespace {

// Xapian refuses terms of over 245 bytes. A longer word is cut, and a hash of all of it keeps it distinct.
constexpr std::size_t max_word_bytes = 200;

void shorten(std::string& word) {
  if (word.size() <= max_word_bytes) return;
  const auto hash = hash_text(word);
  std::size_t length = max_word_bytes - 16;
  while (U8_IS_TRAIL(word[length])) --length;
  word.resize(length);
  word += fmt::format("{:016x}", hash);
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, std::vector<Token>& tokens) : text_(text), tokens_(tokens) {}

  void run() {
    while (at_ < text_.size()) {
      if (static_cast<unsigned char>(text_[at_]) < 0x80) {
        take_ascii();
      } else {
        take_other();
      }
    }
    end_compound();
  }

 private:
  void take_ascii() {
    const char c = text_[at_];
    if (is_alnum(c)) {
      start_letter(/*greek=*/false, at_);
      const std::size_t first = at_;
      while (at_ < text_.size() && is_alnum(text_[at_])) ++at_;
      const std::size_t before = word_.size();
      word_ += text_.substr(first, at_ - first);
      for (char& letter : std::span(word_).subspan(before)) letter = to_lower(letter);
      if (!digraphs_.empty()) digraphs_.append(word_, before);
      end_ = at_;
    } else if (const auto signs = language_signs(); !signs.empty()) {
      std::string bare = word_;
      word_ += signs;
      end_ = at_ += signs.size();
      end_compound();
      emit(std::move(bare), begin_, end_, /*is_variant=*/true);
    } else {
      ++at_;
      // A question mark inside a word stands for a lost letter.
      (c == '-' || c == '\'' || c == '?') && !word_.empty() ? end_word() : end_compound();
    }
  }

  void take_other() {
    const std::size_t start = at_;
    const Folding& folding = fold_character(next_code_point(text_, at_));
    switch (folding.kind) {
      case CharacterKind::Separator:
        return end_compound();
      case CharacterKind::Joiner:
        return word_.empty() ? end_compound() : end_word();
      case CharacterKind::Solo:
        end_compound();
        return emit(std::string(folding.text), start, at_, /*is_variant=*/false);
      case CharacterKind::Letter:
      case CharacterKind::Greek:
        if (folding.text.empty() && word_.empty()) return;
        if (!folding.text.empty()) start_letter(folding.kind == CharacterKind::Greek, start);
        if (!digraphs_.empty()) {
          digraphs_ += folding.digraph;
        } else if (folding.digraph != folding.text) {
          digraphs_ = word_ + folding.digraph;
        }
        word_ += folding.text;
        end_ = at_;
    }
  }

  // The signs of C++, C# and F#, but not the plus of "a+b".
  std::string_view language_signs() const {
    if (word_.empty() || !is_alpha(word_.back())) return {};
    const auto rest = text_.substr(at_);
    if (rest.starts_with("++")) return "++";
    return word_.size() == 1 && rest[0] == '#' && (rest.size() == 1 || !is_alpha(rest[1])) ? "#" : "";
  }

  // Greek beside other letters is a symbol, as in λProlog, and so a word of its own.
  void start_letter(bool greek, std::size_t start) {
    if (greek != greek_ && !word_.empty()) end_word();
    greek_ = greek;
    if (word_.empty()) begin_ = start;
  }

  void end_word() {
    if (word_.empty()) return;
    if (const auto name = greek_ ? greek_letter_name(word_) : ""; !name.empty()) word_ = name;
    emit(std::move(word_), begin_, end_, /*is_variant=*/false);
    word_.clear();
    const std::size_t piece = tokens_.size() - 1;
    if (const auto typed = text_.substr(begin_, end_ - begin_); is_plural_acronym(typed))
      emit(lower_ascii(typed.substr(0, typed.size() - 1)), begin_, end_, /*is_variant=*/true);
    if (!digraphs_.empty()) emit(std::exchange(digraphs_, {}), begin_, end_, /*is_variant=*/true);
    if (++pieces_ == 1) first_piece_ = piece;
    if (pieces_ == 2) join(tokens_[first_piece_], tokens_[piece]);
  }

  // Only a compound's first two pieces are joined: people write "multicore-based", but never "stateoftheart".
  void join(const Token& first, const Token& second) {
    if (is_digit(first.word.back()) && is_digit(second.word.front())) return;
    if (second.word.size() <= 3 && second.end < text_.size() && text_[second.end] == '-') return;
    emit(first.word + second.word, first.begin, second.end, /*is_variant=*/true);
  }

  void end_compound() {
    end_word();
    pieces_ = 0;
  }

  void emit(std::string&& word, std::size_t begin, std::size_t end, bool is_variant) {
    shorten(word);
    tokens_.push_back(
        {std::move(word), static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end), is_variant});
  }

  std::string_view text_;
  std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::string word_;
  std::string digraphs_;  // The word with "ue" for "ü"; empty while it has no such letter.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool greek_ = false;
  std::size_t pieces_ = 0;
  std::size_t first_piece_ = 0;
};

}  // namespace

void tokenize(std::string_view text, std::vector<Token>& tokens) { Tokenizer(text, tokens).run(); }

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  tokens.reserve(16);
  tokenize(text, tokens);
  return tokens;
}

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  for (Token& token : tokenize(text)) {
    if (!token.is_variant) words.push_back(std::move(token.word));
  }
  return words;
}

std::string folded(std::string_view text, std::string_view separator) {
  std::string joined;
  joined.reserve(text.size());
  for (const Token& token : tokenize(text)) {
    if (token.is_variant) continue;
    if (!joined.empty()) joined += separator;
    joined += token.word;
  }
  return joined;
}

}  // namespace citedex
