#include <fontbake/checksum.hpp>

#include "../little_endian.hpp"
#include "widths.hpp"

namespace fontbake {

Bytes EncodeDat(const Widths& widths, int bytes_each) {
  Bytes file;
  for (const int width : widths) AppendLittle(file, width, bytes_each);
  return file;
}

Bytes EncodeIni(const GridNotes& notes) {
  std::string text;
  const auto add_line = [&text](const std::string& line) { text.append(line).append("\r\n"); };
  if (!notes.code_page && !notes.align && !notes.widths) return {};
  add_line(std::string("; checksum ") + kBlankChecksum);
  if (notes.code_page || notes.align) add_line("[Font]");
  if (notes.code_page) add_line("CodePage=" + std::to_string(notes.code_page->number()));
  if (notes.align) add_line(*notes.align == CellAlign::Left ? "CellAlign=left" : "CellAlign=center");
  if (notes.widths) {
    add_line("[Char Widths]");
    int byte = 0;
    for (const int width : *notes.widths) add_line(std::to_string(byte++) + "=" + std::to_string(width));
  }
  Bytes file(text.begin(), text.end());
  FillInChecksum(file);
  return file;
}

}  // namespace fontbake
