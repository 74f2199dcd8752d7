// What the writers of JSON replies share.
#pragma once

#include "app/protocol/reply_json.h"
#include "corpus/writers/common/json_writer.h"
#include "corpus/writers/record_json.h"

namespace citedex {

template <typename WriteMembers>
void write_reply(const JsonStream& stream, const WriteMembers& write_members) {
  JsonWriter json(stream.buffer);
  json.begin_object();
  write_members(json);
  json.end_object();
  stream.buffer += '\n';
}

/// Writes a record that is part of a longer reply, without its references, which would dominate the reply.
inline void write_listed_record(JsonWriter& json, Record record) {
  record.references.clear();
  write_record_members(json, record);
}

}  // namespace citedex
