#include "app/download/curl_library.h"

#include "app/loaded_library.h"

namespace citedex {
namespace {

CurlLibrary load() {
  const LoadedLibrary library("libcurl.so.4", "downloading needs libcurl",
                              "Install libcurl 7.85 or later; on Debian: apt install libcurl4");
  CurlLibrary curl{};
  library.bind(curl.easy_init, "curl_easy_init");
  library.bind(curl.easy_cleanup, "curl_easy_cleanup");
  library.bind(curl.easy_reset, "curl_easy_reset");
  library.bind(curl.easy_setopt, "curl_easy_setopt");
  library.bind(curl.easy_getinfo, "curl_easy_getinfo");
  library.bind(curl.easy_header, "curl_easy_header");
  library.bind(curl.easy_perform, "curl_easy_perform");
  library.bind(curl.easy_strerror, "curl_easy_strerror");
  library.bind(curl.slist_append, "curl_slist_append");
  library.bind(curl.slist_free_all, "curl_slist_free_all");
  return curl;
}

}  // namespace

const CurlLibrary& curl_library() {
  static const CurlLibrary curl = load();
  return curl;
}

}  // namespace citedex
