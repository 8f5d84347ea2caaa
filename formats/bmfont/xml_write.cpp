#include <type_traits>

#include <pugixml.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {
namespace {

struct ByteWriter final : pugi::xml_writer {
  void write(const void* data, std::size_t size) override {
    const auto* first = static_cast<const std::uint8_t*>(data);
    file.insert(file.end(), first, first + size);
  }
  Bytes file;
};

template <class Record, std::size_t kCount>
pugi::xml_node AppendElement(pugi::xml_node parent, const Schema<Record, kCount>& schema, const Record& record) {
  pugi::xml_node element = parent.append_child(schema.tag.data());
  for (const Field<Record>& field : schema.fields) {
    if (field.is_ours) continue;
    std::string value = field.text != nullptr ? record.*field.text : std::to_string(field.whole(record));
    for (int i = 1; i < field.repeats; ++i) value += ',' + std::to_string(field.whole(record));
    element.append_attribute(field.name.data()) = value.c_str();
  }
  return element;
}

template <class Record, std::size_t kCount>
void AppendList(pugi::xml_node font, const char* name, const Schema<Record, kCount>& schema,
                const std::vector<Record>& records) {
  if (records.empty()) return;
  pugi::xml_node list = font.append_child(name);
  list.append_attribute("count") = static_cast<unsigned>(records.size());
  for (const Record& record : records) {
    [[maybe_unused]] pugi::xml_node element = AppendElement(list, schema, record);
    if constexpr (std::is_same_v<Record, Char>) {
      if (const std::string letter = LetterOf(record); !letter.empty())
        element.append_attribute("letter") = letter.c_str();
    }
  }
}

}  // namespace

Bytes WriteXml(const Descriptor& descriptor) {
  const auto& [header, pages, chars, kernings] = descriptor;
  pugi::xml_document document;
  pugi::xml_node font = document.append_child("font");
  AppendElement(font, kInfo, header);
  AppendElement(font, kCommon, header).append_attribute("checksum") = header.checksums[0].c_str();
  const pugi::xml_node page_list = font.append_child("pages");
  for (int id = 0; id < header.page_count; ++id) {
    AppendElement(page_list, kPage, PageRecord{id, pages[id]}).append_attribute("checksum") =
        header.checksums[id + 1].c_str();
  }
  if (header.distance_range != 0) AppendElement(font, kDistanceField, header);
  AppendList(font, "chars", kChar, chars);
  AppendList(font, "kernings", kKerning, kernings);
  ByteWriter writer;
  document.save(writer, "  ");
  return std::move(writer.file);
}

}  // namespace fontbake::fnt
