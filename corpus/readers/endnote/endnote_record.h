// EndNote's fields, which its XML and its tagged text share.
#pragma once

#include <vector>
#include "corpus/readers/common/ignored_label_reporter.h"

namespace citedex {

/// Fields have the names of the XML's elements, and an item of a list has the list's name. In a list, each
/// line is an item.
Record endnote_record(const std::vector<NamedText>& fields, IgnoredLabelReporter& watch);

}  // namespace citedex
