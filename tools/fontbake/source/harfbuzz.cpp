#include "source/harfbuzz.hpp"

#ifdef FONTBAKE_HARFBUZZ_SONAME
#include <dlfcn.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#endif

namespace fontbake::tool {

#ifdef FONTBAKE_HARFBUZZ_SONAME
namespace {

void* OrFail(void* loaded) {
  if (loaded != nullptr) return loaded;
  throw Failure(Concat("cannot load HarfBuzz, which this needs (", dlerror(), "); install " FONTBAKE_HARFBUZZ_SONAME));
}

void* FindFunction(const char* name) {
  static void* const library = OrFail(dlopen(FONTBAKE_HARFBUZZ_SONAME, RTLD_LAZY));
  return OrFail(dlsym(library, name));
}

}  // namespace
#define FONTBAKE_ADDRESS(name) reinterpret_cast<decltype(&hb_##name)>(FindFunction("hb_" #name)),
#else
#define FONTBAKE_ADDRESS(name) &hb_##name,
#endif

const HarfBuzz& Hb() {
  static const HarfBuzz functions{FONTBAKE_HARFBUZZ_FUNCTIONS(FONTBAKE_ADDRESS)};
  return functions;
}

}  // namespace fontbake::tool
