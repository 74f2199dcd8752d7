// Text with italics, sub- and superscripts and formulas, and the markup that it is stored as.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace citedex {

/// Builds rich text in which elements always nest properly and none is empty.
class RichText {
 public:
  struct Piece {
    enum class Kind : std::uint8_t { Text, Formula, Open, Close };
    Kind kind;
    std::string text;  ///< Plain text, TeX without its dollars, or the element's name.
  };

  void add_text(std::string_view text);
  void add_formula(std::string_view tex);
  /// Only "i", "sub", "sup" and "tt" are kept, and only to a limited depth. Every open() needs a close().
  void open(std::string_view element);
  void close();
  void add(const Piece& piece);

  /// Closes any open elements and returns the pieces.
  std::vector<Piece> finish() &&;

 private:
  std::vector<Piece> pieces_;
  std::vector<std::string_view> open_;  ///< "" for an element that is ignored.
};

using RichPiece = RichText::Piece;
using RichPieces = std::vector<RichPiece>;

/// <i>, <sub>, <sup>, <tt>, and <tex> around a formula; < and & are &lt; and &amp;. "" for plain text.
std::string to_markup(std::span<const RichPiece> pieces);
/// The inverse of to_markup(). Anything else in `markup` is read as text.
RichPieces parse_markup(std::string_view markup);

std::string plain_text(std::span<const RichPiece> pieces);

/// Writes the <i>, <sub> and <sup> tags that citation processors support, also for formulas. Nothing is
/// escaped.
std::string to_tagged_text(std::span<const RichPiece> pieces);

}  // namespace citedex
