// POST /api/check, which a client can ask for in parts.
#pragma once

#include <memory>

#include "app/http/message.h"
#include "search/searcher.h"

namespace citedex {

HttpResponse answer_check(const HttpRequest& http, const std::shared_ptr<Searcher>& searcher);

}  // namespace citedex
