// The legacy encodings in which UTF-8 is commonly misread, and a search for the spans that each may have
// damaged.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace citedex::mojibake {

/// Windows-1252 also covers Latin-1, which differs only in having control characters at 0x80-0x9F.
enum class Encoding { Windows1252, MacRoman, MacCentralEuropean, Windows1250, Windows1251 };

/// The likeliest encoding comes first, and wins ties.
inline constexpr std::array encodings{Encoding::Windows1252, Encoding::MacRoman, Encoding::MacCentralEuropean,
                                      Encoding::Windows1250, Encoding::Windows1251};

/// Characters [begin, end) of a text, whose bytes in some encoding are the UTF-8 of `meant`.
struct MisreadStretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::u32string meant;
  /// How many plain spaces were read as byte 0xA0, the no-break space that they may once have been.
  int spaces_taken = 0;
};

/// A quick test that allocates nothing. If it is false, find_stretches() finds nothing in any encoding.
bool may_be_misread(std::string_view text);

/// Returns the maximal stretches, in order. Undamaged text has some too: "řá" is the UTF-8 of a Thaana
/// letter.
std::vector<MisreadStretch> find_stretches(std::u32string_view text, Encoding encoding);

}  // namespace citedex::mojibake
