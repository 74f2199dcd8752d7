// The routes under /api/: the commands, with their options as parameters.
#pragma once

#include <memory>

#include "app/http/message.h"
#include "search/searcher.h"

namespace citedex {

/// Whether the request asks for a file rather than JSON. Such a response holds its searcher until it is sent.
bool asks_for_export(const HttpRequest& request);

/// The value of a parameter that is a switch.
bool is_on(const HttpRequest& request, std::string_view name);

/// The methods that the route takes, as the header Allow lists them.
std::string methods_of(std::string_view path);

/// Throws UsageError, NotFoundError or HttpError for a bad request.
HttpResponse answer_api(const HttpRequest& request, const std::shared_ptr<Searcher>& searcher);

}  // namespace citedex
