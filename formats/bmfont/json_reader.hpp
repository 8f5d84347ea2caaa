// The readers of load-bmfont's JSON and of msdf-atlas-gen's JSON share this base class.
#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "descriptor.hpp"

namespace fontbake::fnt {

// A JsonReader takes values as they are parsed, because a tree of them would be twenty times the file's size.
class JsonReader : public nlohmann::json::json_sax_t {
 public:
  void Read(ByteView file) {
    nlohmann::json::sax_parse(file.data, file.data + file.size, static_cast<nlohmann::json::json_sax_t*>(this),
                              nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  }

 protected:
  bool Descend() {
    constexpr int kMostDepth = 32;
    if (++depth_ > kMostDepth)
      error_ = MakeError(ErrorCode::TooLarge, "the JSON nests past the limit of %d levels", kMostDepth);
    return !error_;
  }

  std::optional<Error> error_;
  int depth_ = 0;

 private:
  bool binary(binary_t& /*value*/) override { return true; }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& cause) override {
    const std::string_view text = cause.what();
    error_ = MakeError("the JSON is broken:%.200s", cause.what() + text.find(']') + 1);
    return false;
  }
};

}  // namespace fontbake::fnt
