#include "corpus/writers/common/encode.h"

#include <unicode/unistr.h>

#include <cstdint>

#include "corpus/input/decode.h"
#include "corpus/record/error.h"

namespace citedex {

std::string encode(std::string_view text, const std::string& encoding) {
  const auto units = icu::UnicodeString::fromUTF8(text);
  std::string bytes(units.extract(0, units.length(), nullptr, 0, encoding.c_str()), '\0');
  units.extract(0, units.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()), encoding.c_str());
  if (decode_leniently(bytes, encoding) != text) {
    throw Error("the text holds a character that " + encoding + " lacks", "Save the input as UTF-8.");
  }
  return bytes;
}

}  // namespace citedex
