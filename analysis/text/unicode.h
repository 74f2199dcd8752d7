// Wrappers for ICU's character properties. Safe to call from any thread.
#pragma once

#include <unicode/uchar.h>

#include <string>
#include <string_view>

namespace citedex {

inline bool is_letter(char32_t c) { return u_isalpha(static_cast<UChar32>(c)) != 0; }
inline bool is_capital(char32_t c) { return u_isupper(static_cast<UChar32>(c)) != 0; }
inline bool is_small(char32_t c) { return u_islower(static_cast<UChar32>(c)) != 0; }

/// Normalises `text` to NFC, which composes letters with their accents.
std::string to_nfc(std::string_view text);

}  // namespace citedex
