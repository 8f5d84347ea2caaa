// The XML encoding has one element for each record, in <font> or in a list such as <chars>.
#include "builder.hpp"

#ifdef FONTBAKE_READ_XML

#include <algorithm>

#include <pugixml.hpp>

#include <fontbake/limits.hpp>

namespace fontbake::fnt {
namespace {

Error AtLine(ByteView file, std::ptrdiff_t offset, const Error& cause) {
  const std::uint8_t* place = file.data + std::clamp<std::ptrdiff_t>(offset, 0, file.size);
  return MakeError(cause.code, "line %d: %s", static_cast<int>(1 + std::count(file.data, place, '\n')),
                   cause.message.c_str());
}

}  // namespace

Result<Descriptor> ParseXml(ByteView file) {
  // The whole tree is made before the records can be counted.
  if (file.size > kMaxXmlBytes)
    return MakeError(ErrorCode::XmlTooLarge, "XML is limited to %zu MiB", kMaxXmlBytes >> 20);
  const auto starts_item = [](std::uint8_t byte) { return byte == '<' || byte == '='; };
  if (static_cast<std::size_t>(std::count_if(file.data, file.data + file.size, starts_item)) > kMaxXmlItems) {
    return MakeError(ErrorCode::XmlTooLarge, "XML is limited to %zu tags and attributes", kMaxXmlItems);
  }
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(file.data, file.size);
  if (parsed.status == pugi::status_out_of_memory)
    return MakeError(ErrorCode::TooLarge, "out of memory while reading the XML");
  if (!parsed) return AtLine(file, parsed.offset, MakeError("the XML is broken: %s", parsed.description()));

  Builder builder;
  std::vector<Attribute> attributes;
  const auto add = [&](const pugi::xml_node& node) -> std::optional<Error> {
    attributes.clear();
    for (const pugi::xml_attribute& given : node.attributes()) attributes.push_back({given.name(), given.value()});
    const std::optional<Error> error = builder.Add(node.name(), attributes);
    if (error) return AtLine(file, node.offset_debug(), *error);
    return std::nullopt;
  };
  for (const pugi::xml_node& child : document.document_element()) {
    if (std::optional<Error> error = add(child)) return std::move(*error);
    for (const pugi::xml_node& item : child) {
      if (std::optional<Error> error = add(item)) return std::move(*error);
    }
  }
  return std::move(builder).Finish();
}

}  // namespace fontbake::fnt

#else

fontbake::Result<fontbake::fnt::Descriptor> fontbake::fnt::ParseXml(ByteView /*file*/) {
  return MakeError(
      ErrorCode::NotInThisBuild,
      "this build reads no XML; build the runtime with FONTBAKE_READ_XML, or save the font as a text BMFont");
}

#endif
