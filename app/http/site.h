#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "app/http/limits.h"
#include "app/http/message.h"
#include "app/http/owner_token.h"
#include "search/searcher_pool.h"

namespace citedex {

/// All that the server offers: the page, the API and the dblp routes. Safe to call from any thread.
class Site {
 public:
  /// `host` is the address served on. Files in `assets`, if given, are read now and replace the embedded
  /// ones.
  Site(const std::filesystem::path& index, const std::string& host, const std::filesystem::path& assets,
       OwnerToken token, bool gives_full_text, std::chrono::milliseconds time_to_answer);

  /// Turns every error into an error response.
  HttpResponse answer(const HttpRequest& request);

 private:
  void admit(const HttpRequest& request) const;
  HttpResponse route(const HttpRequest& request);
  void admit_to_full_text(Audience audience) const;
  HttpResponse search(const HttpRequest& request, Audience audience, SearcherPool& pool,
                      std::chrono::milliseconds allowed,
                      std::chrono::milliseconds patience = http_limits::time_to_answer);
  HttpResponse failure(const HttpRequest& request, unsigned status, const Error& cause) const;
  HttpResponse asset(const std::string& name) const;

  std::string host_;
  OwnerToken token_;
  bool gives_full_text_;
  std::map<std::string, std::string> assets_;
  std::chrono::milliseconds time_to_answer_;
  SearcherPool quick_;
  SearcherPool slow_;
  SearcherPool exporters_;  // A separate pool, since an export lasts as long as its client takes to read.
};

}  // namespace citedex
