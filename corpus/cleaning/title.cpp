#include "corpus/cleaning/title.h"

#include <utility>

#include "analysis/latex/rich_latex.h"
#include "analysis/text/ascii.h"
#include "analysis/text/join.h"
#include "analysis/words/tokens.h"
#include "corpus/cleaning/forms.h"
#include "corpus/cleaning/markup.h"
#include "corpus/cleaning/text.h"

namespace citedex {
namespace {

using Kind = RichPiece::Kind;

/// Removing markup can expose more markup, so it is repeated. Real titles need one round.
constexpr int max_markup_rounds = 8;

/// Three searches for one byte each are much faster than find_first_of().
bool may_hold_markup(std::string_view title) {
  return title.find('<') != npos || title.find('$') != npos || title.find('\\') != npos;
}

/// Repairs each piece, leaving one space where there were several and none at the start.
RichPieces repaired(RichPieces pieces) {
  RichText rich;
  bool after_space = true;
  for (RichPiece& piece : pieces) {
    if (piece.kind == Kind::Formula) {
      repair_text(piece.text, TextKind::Prose);
      after_space = after_space && piece.text.empty();
    } else if (piece.kind == Kind::Text) {
      // The bars stop the repair from trimming the spaces at the ends of the piece.
      piece.text = "|" + piece.text + "|";
      repair_text(piece.text, TextKind::Prose);
      piece.text = piece.text.substr(1, piece.text.size() - 2);
      if (after_space && piece.text.starts_with(' ')) piece.text.erase(0, 1);
      if (!piece.text.empty()) after_space = piece.text.ends_with(' ');
    }
    rich.add(piece);
  }
  return std::move(rich).finish();
}

/// Removes any of the `ending` characters from the end of the text, even inside an element.
RichPieces trimmed(RichPieces pieces, std::string_view ending) {
  for (auto piece = pieces.rbegin(); piece != pieces.rend() && piece->kind != Kind::Formula; ++piece) {
    if (piece->kind != Kind::Text) continue;
    piece->text.resize(piece->text.find_last_not_of(ending) + 1);
    if (!piece->text.empty()) break;
  }
  RichText rich;
  for (const RichPiece& piece : pieces) rich.add(piece);
  return std::move(rich).finish();
}

std::string letters_of(std::string_view text) { return join(words_of(text), ""); }

void settle_once(Record& record) {
  std::string& title = record.title;
  // Only these tags count as markup here, since a title may mention other tags as its subject.
  if (record.title_markup.empty() && contains_any(title, {"</i>", "</sub>", "</sup>", "</inf>"})) {
    take_title_markup(record);
    repair_text(title, TextKind::Prose);
  }
  RichPieces pieces = repaired(parse_markup(record.title_markup));
  if (pieces.empty() || letters_of(plain_text(pieces)) != letters_of(title)) pieces = {{Kind::Text, title}};

  RichText rich;
  bool has_new_formula = false;
  for (const RichPiece& piece : pieces) {
    if (piece.kind != Kind::Text) {
      rich.add(piece);
    } else if (add_text_with_formulas(rich, piece.text)) {
      has_new_formula = true;
    }
  }
  pieces = std::move(rich).finish();
  if (has_new_formula) {
    title = plain_text(pieces);
    repair_text(title, TextKind::Prose);
  }
  drop_closing_stop(title);
  record.title_markup = to_markup(trimmed(std::move(pieces), title.ends_with('.') ? " " : ". "));
}

}  // namespace

void settle_title(Record& record) {
  if (record.title_markup.empty() && !may_hold_markup(record.title)) return drop_closing_stop(record.title);
  for (int round = 0; round < max_markup_rounds; ++round) {
    const std::pair before(record.title, record.title_markup);
    settle_once(record);
    if (before == std::pair(record.title, record.title_markup)) break;
  }
}

}  // namespace citedex
