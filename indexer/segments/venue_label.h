#pragma once

#include <string>

#include "corpus/record/record.h"

namespace citedex {

/// A key that is cheaper to compute than the label, and equal only for records with the same label.
std::string venue_label_key(const Record& record);

/// The record's packed VenueLabel.
std::string venue_label(const Record& record);

}  // namespace citedex
