#include "../../formats/fbf/fbf.hpp"

#include <fontbake/distance_field.hpp>
#include <fontbake/save.hpp>

#include "fuzz.hpp"

namespace fontbake::fuzz {

void Fbf(std::string_view input) {
  Bytes file(input.begin(), input.end());
  (void)LoadFbfInPlace({"f.fbf", file.data(), file.size()});
  if (file.size() < fbf::kHeaderBytes) return;
  // The checksum would turn away nearly every change that the fuzzer makes.
  file.resize(fbf::Aligned(file.size()));
  fbf::Seal(file);
  const Result<Font> loaded = LoadFontFromMemory({{"f.fbf", file.data(), file.size()}});
  if (!loaded) return Expect(!loaded.error().message.empty());

  // Each page gets an allocation of its own, so that the sanitizer sees any read outside it.
  FontParts parts = loaded->parts();
  for (Page& page : parts.pages) page = Page(Crop(page, page.bounds()), page.holds);
  const Result<Font> font = Font::Make(std::move(parts), InkRects::Keep);
  Expect(static_cast<bool>(font));
  DrawEachCharacter(*font);
  if (const Result<Font> resolved = ResolveDistanceField(*font)) DrawEachCharacter(*resolved);
  const Result<Bytes> again = EncodeFbf(*font);
  Expect(again && LoadFbfInPlace({"f.fbf", again->data(), again->size()}));
}

}  // namespace fontbake::fuzz
