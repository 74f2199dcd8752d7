// The routes that serve a paper's PDF or text. They exist only with `serve --full-text`.
#pragma once

#include "app/http/message.h"
#include "search/searcher.h"

namespace citedex {

inline bool is_full_text_route(std::string_view path) { return path == "/api/text" || path == "/api/pdf"; }

/// Throws UsageError or NotFoundError.
HttpResponse answer_full_text(const HttpRequest& request, Searcher& searcher);

}  // namespace citedex
