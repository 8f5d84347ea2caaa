// load-bmfont's JSON has an object for each record that occurs once, and an array for each other kind of record.
#include "builder.hpp"

#ifdef FONTBAKE_READ_JSON

#include <cmath>

#include "json_reader.hpp"

namespace fontbake::fnt {
namespace {

class RecordReader final : public JsonReader {
 public:
  bool is_atlas() const { return is_atlas_; }

  Result<Descriptor> Finish() && {
    if (error_) return std::move(*error_);
    return std::move(builder_).Finish();
  }

 private:
  static constexpr std::size_t kMostKeys = 256;

  bool null() override { return true; }
  bool boolean(bool value) override { return Take(value ? "1" : "0"); }
  bool number_integer(number_integer_t value) override { return Take(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Take(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& text) override {
    // The builder cannot read an exponent, so such a number is written out again.
    const bool is_plain = text.find_first_of("eE") == std::string::npos;
    return Take(is_plain || std::abs(value) >= 1e9 ? text : std::to_string(value));
  }
  bool string(string_t& value) override {
    if (section_ != "pages" || depth_ != 2) return Take(value);
    error_ = builder_.Add(kPage.tag, {{"id", std::to_string(items_++)}, {"file", value}});
    return !error_;
  }

  bool key(string_t& name) override {
    if (depth_ == 1) {
      has_records_ = has_records_ || name == "chars" || name == kCommon.tag;
      is_atlas_ = name == "atlas" && !has_records_;
      if (is_atlas_) return false;
      section_ = name;
      is_list_ = section_ == "chars" || section_ == "kernings" || section_ == "pages";
      items_ = 0;
    } else if (depth_ == record_depth()) {
      key_ = name;
    }
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return Descend(); }
  bool start_array(std::size_t /*size*/) override { return Descend(); }
  bool end_array() override { return --depth_ >= 0; }
  bool end_object() override {
    if (depth_-- != record_depth()) return true;
    attributes_.clear();
    for (const auto& [key, value] : values_) attributes_.push_back({key, value});
    error_ = builder_.Add({section_.data(), section_.size() - (is_list_ ? 1 : 0)}, attributes_);
    if (error_ && is_list_)
      error_ = MakeError(error_->code, "%s[%d]: %s", section_.c_str(), items_, error_->message.c_str());
    ++items_;
    values_.clear();
    return !error_;
  }

  int record_depth() const { return is_list_ ? 3 : 2; }

  // If a key has an array, only the array's first value is taken.
  bool Take(std::string value) {
    if (!key_.empty() && values_.size() < kMostKeys) values_.emplace_back(key_, std::move(value));
    key_.clear();
    return true;
  }

  Builder builder_;
  int items_ = 0;
  bool is_list_ = false, has_records_ = false, is_atlas_ = false;
  std::string section_, key_;
  std::vector<std::pair<std::string, std::string>> values_;
  std::vector<Attribute> attributes_;
};

}  // namespace

Result<Descriptor> ParseJson(ByteView file) {
  RecordReader reader;
  reader.Read(file);
  return reader.is_atlas() ? ParseAtlas(file) : std::move(reader).Finish();
}

}  // namespace fontbake::fnt

#else

fontbake::Result<fontbake::fnt::Descriptor> fontbake::fnt::ParseJson(ByteView /*file*/) {
  return MakeError(
      ErrorCode::NotInThisBuild,
      "this build reads no JSON; build the runtime with FONTBAKE_READ_JSON, or save the font as a text BMFont");
}

#endif
