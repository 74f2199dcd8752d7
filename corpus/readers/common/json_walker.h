// The items of a JSON file, however it is laid out: one to a line, pretty-printed one after another, in an
// array, or inside a wrapper such as an API's reply. Memory is bounded by one item.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/input/input.h"
#include "corpus/readers/common/json.h"
#include "corpus/record/sink.h"

namespace citedex {

/// The paths at which a wrapper may hold an item or an array of items: {"results", "message/items",
/// "message"}. An object is a wrapper if one of its arrays or objects lies on such a path.
using JsonPaths = std::initializer_list<std::string_view>;

/// `item` is an object, valid during the call.
using JsonItemTaker = std::function<void(const JsonValue& item, std::size_t line)>;

/// Reports a bad item to `sink` and goes on, if its brackets or the indentation show where the next starts.
/// Throws Error if they do not, or if the file is cut off. The limits on an item are in json_extent.h.
void for_each_json_item(Input& input, Sink& sink, JsonPaths paths, const JsonItemTaker& take);

struct JsonMemberNames {
  std::vector<std::string> names;

  bool has_any(std::initializer_list<std::string_view> wanted) const;
};

bool is_plain_title_member(std::string_view name);

/// The member names of the first item that has a title, or else of the very first item, as far as `head`
/// goes. Empty if `head` is not JSON. Does not parse any values.
JsonMemberNames first_json_item(std::string_view head, JsonPaths paths = {},
                                bool (*is_title)(std::string_view name) = is_plain_title_member);

}  // namespace citedex
