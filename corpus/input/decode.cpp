#include "corpus/input/decode.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "analysis/text/ascii.h"
#include "analysis/text/slices.h"
#include "corpus/input/xml_head.h"
#include "corpus/record/error.h"

namespace citedex {
namespace {

constexpr std::size_t declaration_reach = 1 << 10;
constexpr std::size_t pivot_size = 4 << 10;

/// A converter that stops at invalid bytes; null if ICU does not know the name.
icu::LocalUConverterPointer open_converter(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  return converter;
}

bool is_known_encoding(const std::string& name) { return open_converter(name).isValid(); }

/// Replaces Latin-1 by Windows-1252, as browsers do. Files labelled Latin-1 often use its quotes and dashes,
/// where Latin-1 has only unused control codes.
std::string widened(const std::string& encoding) {
  const auto converter = open_converter(encoding);
  return converter.isValid() && ucnv_getType(converter.getAlias()) == UCNV_LATIN_1 ? "windows-1252"
                                                                                   : encoding;
}

/// The encoding in the comment with which JabRef opens a file, "% Encoding: Cp1252", else UTF-8.
std::string commented_encoding(std::string_view head) {
  for (auto line : split(head, "\r\n")) {
    // JabRef's oldest versions write no percent sign.
    if (!take_prefix(line, "%") && !contains(head.substr(0, head.find('\n')), "JabRef")) break;
    line = trim(line);
    if (!take_any_prefix(line, {"Encoding:"})) continue;
    std::string name(trim(line));
    const auto converter = open_converter(name);
    // The comment was just read as ASCII, so it is stale if it names UTF-16. UTF-8 includes ASCII.
    if (!name.empty() && converter.isValid() && ucnv_getMinCharSize(converter.getAlias()) == 1 &&
        ucnv_getType(converter.getAlias()) != UCNV_US_ASCII) {
      return name;
    }
  }
  return "UTF-8";
}

/// Uses find(), which is several times faster than std::count.
std::size_t count_newlines(std::string_view text) {
  std::size_t count = 0;
  for (auto at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) ++count;
  return count;
}

class Decoder {
 public:
  Decoder(Input& bytes, const std::string& encoding)
      : bytes_(bytes), encoding_(encoding), from_(open_converter(encoding)), to_(open_converter("UTF-8")) {}

  std::string_view next() {
    while (!finished_) {
      if (pending_.empty()) pending_ = bytes_.read();
      if (const auto text = convert_pending(); !text.empty()) return text;
    }
    return {};
  }

 private:
  std::string_view convert_pending() {
    const bool is_last = pending_.empty();
    const char* const start = is_last ? "" : pending_.data();  // ICU refuses a null pointer.
    const char* source = start;
    char* target = buffer_.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, buffer_.data() + piece_size, &source,
                   start + pending_.size(), pivot_.data(), &pivot_source_, &pivot_target_,
                   pivot_.data() + pivot_size, /*reset=*/false, /*flush=*/is_last, &status);
    pending_.remove_prefix(source - start);
    if (std::string_view(buffer_.data(), target).find('\0') != std::string_view::npos)
      target = std::remove(buffer_.data(), target, '\0');
    const std::string_view text(buffer_.data(), target);
    line_ += count_newlines(text);
    if (status == U_BUFFER_OVERFLOW_ERROR) return text;
    if (U_FAILURE(status)) fail(status);
    finished_ = is_last;
    return text;
  }

  [[noreturn]] void fail(UErrorCode status) const {
    // The last characters before the invalid byte are still in ICU's pivot buffer.
    const auto line = line_ + static_cast<std::size_t>(std::count(pivot_source_, pivot_target_, u'\n'));
    if (status == U_TRUNCATED_CHAR_FOUND) {
      throw Error(
          fmt::format("{}:{}: the file is cut off within a {} character", bytes_.name(), line, encoding_),
          "If the file is whole, name its encoding with --encoding.");
    }
    throw Error(fmt::format("{}:{}: the text is not valid {}", bytes_.name(), line, encoding_),
                "Name the file's encoding, as in --encoding windows-1252.");
  }

  Input& bytes_;
  std::string encoding_;
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::string_view pending_;
  std::size_t line_ = 1;
  bool finished_ = false;
  std::array<char, piece_size> buffer_{};
  std::array<UChar, pivot_size> pivot_{};
  UChar* pivot_source_ = pivot_.data();
  UChar* pivot_target_ = pivot_.data();
};

}  // namespace

void require_known_encoding(const std::string& requested) {
  if (requested.empty() || is_known_encoding(requested)) return;
  throw UsageError(fmt::format("unknown encoding '{}'", requested),
                   "Common ones are utf-8, utf-16le, windows-1252, iso-8859-1 and macintosh.");
}

std::string take_encoding(Input& bytes, const std::string& requested) {
  const auto head = bytes.peek(declaration_reach);
  std::int32_t mark_length = 0;
  UErrorCode status = U_ZERO_ERROR;
  if (const char* marked = ucnv_detectUnicodeSignature(head.data(), static_cast<std::int32_t>(head.size()),
                                                       &mark_length, &status)) {
    bytes.skip(mark_length);
    return marked;
  }
  if (!requested.empty()) return widened(requested);
  std::string declared(declared_encoding(head));
  if (declared.empty()) return widened(commented_encoding(head));
  if (!is_known_encoding(declared)) {
    throw Error(
        fmt::format("{}: its XML declaration names an unknown encoding, '{}'", bytes.name(), declared),
        "Name the file's encoding with --encoding.");
  }
  return widened(declared);
}

std::string decode_leniently(std::string_view head, const std::string& encoding) {
  std::string text;
  icu::UnicodeString(head.data(), static_cast<std::int32_t>(head.size()), encoding.c_str())
      .toUTF8String(text);
  return text;
}

Input decode(Input& bytes, const std::string& encoding) {
  return {bytes.name(), [decoder = std::make_shared<Decoder>(bytes, encoding)] { return decoder->next(); }};
}

}  // namespace citedex
