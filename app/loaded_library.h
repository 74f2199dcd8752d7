// A library that only some commands need. Linked, it and its TLS libraries would slow the start of all.
#pragma once

#include <dlfcn.h>
#include <fmt/format.h>

#include <string>

#include "corpus/record/error.h"

namespace citedex {

/// The library stays loaded for good.
class LoadedLibrary {
 public:
  /// Throws Error, which starts with `need` and has `hint`, if it or later a function of it is missing.
  LoadedLibrary(const char* file, std::string need, std::string hint)
      : need_(std::move(need)), hint_(std::move(hint)), handle_(dlopen(file, RTLD_NOW | RTLD_LOCAL)) {
    if (handle_ == nullptr) fail();
  }

  template <typename Function>
  void bind(Function& function, const char* name) const {
    function = reinterpret_cast<Function>(dlsym(handle_, name));
    if (function == nullptr) fail();
  }

 private:
  [[noreturn]] void fail() const {
    throw Error(fmt::format("{}, which cannot be loaded: {}", need_, dlerror()), hint_);
  }

  std::string need_;
  std::string hint_;
  void* handle_;
};

}  // namespace citedex
