// Loads a library that only some commands need. Linking it, with its TLS libraries, would slow every start.
#pragma once

#include <fmt/format.h>

#include <string>

#include "corpus/record/error.h"
#include "platform/system.h"

namespace citedex {

/// The library stays loaded for good.
class LoadedLibrary {
 public:
  /// If the library is missing, throws an Error that starts with `need` and has `hint`. So does bind().
  LoadedLibrary(const char* file, std::string need, std::string hint)
      : need_(std::move(need)), hint_(std::move(hint)), handle_(load_library(file)) {
    if (handle_ == nullptr) fail();
  }

  template <typename Function>
  void bind(Function& function, const char* name) const {
    function = reinterpret_cast<Function>(library_symbol(handle_, name));
    if (function == nullptr) fail();
  }

 private:
  [[noreturn]] void fail() const {
    throw Error(fmt::format("{}, which cannot be loaded: {}", need_, library_error()), hint_);
  }

  std::string need_;
  std::string hint_;
  void* handle_;
};

}  // namespace citedex
