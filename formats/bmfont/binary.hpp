// The reader and the writer of a binary .fnt pass themselves as `io`, so that each record's layout is given only once.
#pragma once

#include "descriptor.hpp"

namespace fontbake::fnt {

inline constexpr std::string_view kBinarySignature = "BMF";
inline constexpr int kBinaryVersion = 3;
inline constexpr std::size_t kBlockHeaderBytes = 5, kCharBytes = 20, kKerningBytes = 10;

enum class Block : std::uint8_t { Info = 1, Common, Pages, Chars, Kernings };
enum class Width : std::int8_t { U8 = 1, U16 = 2, I16 = -2, I32 = -4 };

constexpr int BytesOf(Width width) { return width < Width::U8 ? -static_cast<int>(width) : static_cast<int>(width); }

// In the file, the face's name follows these fields. Flags are listed from the top bit down.
template <class Io>
void TransferInfo(Io& io, Header& header, int& charset) {
  io.Number(Width::I16, header.size);
  // Godot 4 counts the bits from the bottom, so the writer also sets the Unicode flag there. The reader follows the
  // specification.
  int unicode_from_bottom = header.unicode;
  io.Flags({&header.smooth, &header.unicode, &header.italic, &header.bold, nullptr, nullptr, &unicode_from_bottom});
  io.Number(Width::U8, charset);
  io.Number(Width::U16, header.stretch);
  io.Number(Width::U8, header.oversampling);
  for (int side = 0; side < 4; ++side) io.Number(Width::U8, header.padding);
  for (int axis = 0; axis < 2; ++axis) io.Number(Width::U8, header.spacing);
  io.Number(Width::U8, header.outline);
}

template <class Io>
void Transfer(Io& io, Header& common) {
  for (int* value : {&common.line_height, &common.base, &common.page_width, &common.page_height, &common.page_count}) {
    io.Number(Width::U16, *value);
  }
  io.Flags({nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, &common.packed});
  for (int* value : {&common.alpha_holds, &common.red_holds, &common.green_holds, &common.blue_holds}) {
    io.Number(Width::U8, *value);
  }
}

template <class Io>
void Transfer(Io& io, Length& length) {
  int pixels = length.pixels();
  io.Number(Width::I16, pixels);
  length = pixels;
}

template <class Io>
void Transfer(Io& io, Char& record) {
  io.Number(Width::I32, record.id);
  for (int* value : {&record.x, &record.y, &record.width, &record.height}) io.Number(Width::U16, *value);
  for (int* value : {&record.x_offset, &record.y_offset}) io.Number(Width::I16, *value);
  Transfer(io, record.advance);
  for (int* value : {&record.page, &record.channels}) io.Number(Width::U8, *value);
}

template <class Io>
void Transfer(Io& io, Kerning& record) {
  for (int* value : {&record.first, &record.second}) io.Number(Width::I32, *value);
  Transfer(io, record.amount);
}

}  // namespace fontbake::fnt
