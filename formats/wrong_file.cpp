#include "wrong_file.hpp"

#include "names.hpp"

namespace fontbake {

Error ExplainWrongFile(const Error& error, const std::string& path, const char* own_suffix) {
  static constexpr char kBake[] = "this is a source font, so first bake it with the fontbake command";
  static constexpr char kWidths[] = "this file has only the widths, so load the image of the same name";
  static constexpr char kOther[] = "this call reads only one format, so use LoadFont (fontbake_load_font in C)";
  static constexpr struct {
    const char *suffix, *advice;
  } kRows[] = {{".ttf", kBake},   {".otf", kBake},   {".ttc", kBake},  {".woff", kBake}, {".woff2", kBake},
               {".dat", kWidths}, {".ini", kWidths}, {".bmp", kOther}, {".png", kOther}, {".tga", kOther},
               {".fnt", kOther},  {".fbf", kOther},  {".bff", kOther}};
  for (const auto& row : kRows) {
    if (error.code != ErrorCode::BadData || !HasSuffix(path, row.suffix)) continue;
    if (row.advice == kOther && (own_suffix == nullptr || HasSuffix(path, own_suffix))) break;
    return MakeError("%s; %s", error.message.c_str(), row.advice);
  }
  return error;
}

}  // namespace fontbake
