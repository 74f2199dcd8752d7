#include "app/http/dblp/routes.h"

#include "corpus/error.h"

namespace citedex {

bool is_dblp_route(std::string_view path) {
  return path.starts_with("/search/") || path.starts_with("/rec/");
}

HttpResponse answer_dblp(const HttpRequest& request, Searcher& /*searcher*/) {
  throw NotFoundError("there is no page " + request.path);
}

}  // namespace citedex
