#include "base/failure.hpp"

namespace fontbake::tool {

// The libraries name no option, because a game shows their messages too.
std::string Explain(const Error& error) {
  const auto with = [&error](const char* advice) { return error.message + "; " + advice; };
  switch (error.code) {
    case ErrorCode::NoWidths:
      return with("name the file with --in-widths FILE, or go without with --in-widths ink or fixed");
    case ErrorCode::WidthsDisagree: return with("remove one, or choose with --in-widths FILE");
    case ErrorCode::UnmarkedField:
      return with("add --in-field msdf for a multi-channel field, or --in-field sdf for a one-channel field");
    case ErrorCode::XmlTooLarge: return with("use --fnt binary");
    case ErrorCode::NotInCodePage: return with("choose another --codepage");
    case ErrorCode::OutsideCell: return with("use a larger --cell or another --align");
    case ErrorCode::AdvancePastByte: return with("use --widths word with a .bmp, or write a .fnt or a .fbf");
    case ErrorCode::NotInBinary: return with("use --fnt text, xml or json");
    default: return error.message;
  }
}

}  // namespace fontbake::tool
