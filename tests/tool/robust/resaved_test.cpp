// Images as a paint program saves them again, here ImageMagick.
#include <algorithm>

#include "shell.hpp"

namespace fontbake::test {
namespace {

struct Subject {
  std::string bake, image, preview;
};

const std::string kPreview = " --text 'Hamburg fj 012' --background 406080 -o seen.png";

Subject Grid(const std::string& name) { return {"-o " + name, name, "fontbake preview " + name + kPreview}; }

Subject Fnt(const std::string& options, const std::string& page = "f_0.png") {
  return {"--size 20 --chars ascii -o f.fnt " + options, page, "fontbake preview f.fnt" + kPreview};
}

Subject Sheet() {
  return {"-o f.bmp", "f.bmp",
          "fontbake convert f.bmp --in-cell 16x16 --in-first 0 --force -o s.fnt; fontbake preview s.fnt" + kPreview};
}

class Resaver {
 public:
  explicit Resaver(Subject subject) : subject_(std::move(subject)) {
    shell_.Succeed("fontbake \"$SERIF\" " + subject_.bake + "; cp " + subject_.image + " clean; " + subject_.preview);
    clean_ = Seen();
  }

  // `how` is ImageMagick's options, ending with a format. The file keeps its name, as its contents decide.
  void ExpectSame(const std::string& how, int tolerance = 0) const {
    INFO(subject_.bake, " | ", how);
    shell_.Succeed(Script(how));
    const Bytes seen = Seen();
    CHECK(std::equal(seen.begin(), seen.end(), clean_.begin(), clean_.end(),
                     [tolerance](int a, int b) { return std::abs(a - b) <= tolerance; }));
  }

  void ExpectRefusal(const std::string& how, const std::string& cause) const {
    shell_.ExpectRefusal(Script(how), cause);
  }

 private:
  std::string Script(const std::string& how) const {
    return "convert clean " + how + ":" + subject_.image + "; " + subject_.preview;
  }

  Bytes Seen() const {
    const Bytes file = shell_.Read("seen.png");
    const Result<StoredImage> picture = DecodeImage(file);
    REQUIRE(picture);
    return ToRgba(*picture).pixels;
  }

  Shell shell_;
  Subject subject_;
  Bytes clean_;
};

constexpr const char* kKeepingAlpha[] = {"PNG32", "-interlace PNG PNG64", "-type TrueColorAlpha BMP",
                                         "-type TrueColorAlpha -orient TopLeft -compress RLE TGA"};

}  // namespace

TEST_CASE("opaque atlases and sheets read the same at every depth") {
  for (const Subject& subject : {Grid("f.bmp"), Fnt("--image bmp", "f_0.bmp"), Sheet()}) {
    const Resaver resaver(subject);
    for (const char* how : kKeepingAlpha) resaver.ExpectSame(how);
    for (const char* how : {"PNG8", "PNG48", "BMP2", "-type TrueColor BMP3"}) resaver.ExpectSame(how);
    resaver.ExpectSame("-type TrueColor -type Palette BMP3", 6);  // A new palette, in another order.
    resaver.ExpectSame("-type TrueColor -define bmp:subtype=RGB565 BMP", 10);
    resaver.ExpectSame("-colors 16 BMP3", 32);
    resaver.ExpectSame("-colors 16 -interlace PNG -define png:bit-depth=4 -define png:color-type=3 PNG", 32);
  }
}

TEST_CASE("atlases with alpha read the same, or say that they have lost it") {
  for (const Subject& subject : {Grid("f.png"), Fnt("")}) {
    const Resaver resaver(subject);
    for (const char* how : kKeepingAlpha) resaver.ExpectSame(how);
    resaver.ExpectSame("-background black -alpha remove -alpha off PNG");
    for (const char* how : {"-alpha off PNG", "PNG24", "BMP2"}) resaver.ExpectRefusal(how, "with its alpha");
  }
  for (const char* effects : {"--outline 2", "--outline 2:0000ff --gradient ff0000,ffff00"}) {
    const Resaver resaver(Fnt(effects));
    for (const char* how : kKeepingAlpha) resaver.ExpectSame(how);
    for (const char* how : {"-alpha off PNG", "-background white -alpha remove BMP3"}) {
      resaver.ExpectRefusal(how, "with its alpha");
    }
  }
}

TEST_CASE("a grid that is upside down, or of another format, is refused") {
  const Resaver resaver(Grid("f.bmp"));
  resaver.ExpectRefusal("-flip BMP3", "upside down");
  resaver.ExpectRefusal("GIF", "not a BMP, PNG or TGA");
}

}  // namespace fontbake::test
