// The routes of dblp.org, for programs that were written against it.
#pragma once

#include <string_view>

#include "app/http/message.h"
#include "search/searcher.h"

namespace citedex {

bool is_dblp_route(std::string_view path);

/// Throws UsageError or NotFoundError.
HttpResponse answer_dblp(const HttpRequest& request, Searcher& searcher);

}  // namespace citedex
