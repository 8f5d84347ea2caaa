#include <charconv>

#include "../names.hpp"
#include "descriptor.hpp"

namespace fontbake::fnt {
namespace {

void Append(Bytes& file, std::string_view text) { file.insert(file.end(), text.begin(), text.end()); }

template <class Record, std::size_t kCount>
void AppendLine(Bytes& file, const Schema<Record, kCount>& schema, const Record& record,
                std::string_view more_keys = {}) {
  Append(file, schema.tag);
  for (const Field<Record>& field : schema.fields) {
    if (field.is_ours &&
        (field.text != nullptr ? (record.*field.text).empty() : record.*field.number == Record().*field.number))
      continue;
    file.push_back(' ');
    Append(file, field.name);
    if (field.text != nullptr) {
      Append(file, "=\"" + record.*field.text + '"');
      continue;
    }
    for (int i = 0; i < field.repeats; ++i) {
      char digits[16] = {i == 0 ? '=' : ','};
      file.insert(file.end(), digits, std::to_chars(digits + 1, std::end(digits), field.whole(record)).ptr);
    }
  }
  Append(file, more_keys);
  file.push_back('\n');
}

}  // namespace

Bytes WriteText(const Descriptor& descriptor) {
  const auto& [header, pages, chars, kernings] = descriptor;
  const auto checksum = [&all = header.checksums](int index) { return Concatenate(" checksum=", all[index]); };
  Bytes file;
  file.reserve(512 + 100 * chars.size() + 44 * kernings.size());
  AppendLine(file, kInfo, header);
  // raylib and Defold refuse records that AngelCode's format does not have, so we add only keys.
  AppendLine(file, kCommon, header, checksum(0));
  for (int id = 0; id < header.page_count; ++id) AppendLine(file, kPage, PageRecord{id, pages[id]}, checksum(id + 1));
  Append(file, "chars count=" + std::to_string(chars.size()) + '\n');
  for (const Char& record : chars) {
    const std::string letter = LetterOf(record);
    AppendLine(file, kChar, record, letter.empty() ? letter : Concatenate(" letter=\"", letter) + '"');
  }
  if (!kernings.empty()) Append(file, "kernings count=" + std::to_string(kernings.size()) + '\n');
  for (const Kerning& record : kernings) AppendLine(file, kKerning, record);
  return file;
}

}  // namespace fontbake::fnt
