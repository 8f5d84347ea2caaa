#include "manifest/json_tree.hpp"

#include <algorithm>
#include <sstream>

#include <nlohmann/json.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace fontbake::tool {
namespace {

using Json = nlohmann::json;
using Kind = JsonNode::Kind;

constexpr std::size_t kDeepest = 16;

class TreeBuilder final : public Json::json_sax_t {
 public:
  TreeBuilder(std::string_view text, const std::string& name) : text_(text), name_(name), stream_(std::string(text)) {}

  JsonNode Build() {
    Json::sax_parse(stream_, this, Json::input_format_t::json, true, true);
    return std::move(top_.children.front());
  }

  bool null() override { return Add(Kind::Null, "null"); }
  bool boolean(bool value) override { return Add(Kind::Boolean, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return Add(Kind::Number, Concat(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Add(Kind::Number, Concat(value)); }
  bool number_float(number_float_t /*value*/, const string_t& spelling) override {
    // JSON does not tell 16.0 from 16, so an option that takes a whole number must take both.
    return Add(Kind::Number, spelling.substr(0, spelling.size() - (spelling.ends_with(".0") ? 2 : 0)));
  }
  bool string(string_t& value) override { return Add(Kind::String, std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return Open(Kind::Object); }
  bool start_array(std::size_t /*size*/) override { return Open(Kind::Array); }
  bool end_object() override { return Close(); }
  bool end_array() override { return Close(); }

  bool key(string_t& key) override {
    open_.back()->children.push_back({Kind::Null, Line(), std::move(key), {}, {}});
    return true;
  }

  bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
    const std::string_view read = text_.substr(0, position), before = read.substr(0, read.size() - 1);
    const bool ends_after_comma = (read.ends_with(']') || read.ends_with('}')) &&
                                  before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',');
    const bool is_bad_escape = token.starts_with('"') && (before.ends_with('\\') || before.ends_with("\\u"));
    const char* hint = is_bad_escape ? "; write / in a path" : ends_after_comma ? "; take out the comma before it" : "";
    Fail(Concat("this is not JSON: ", cause, hint));
  }

 private:
  [[noreturn]] void Fail(std::string_view cause) { throw Failure(Concat(name_, ":", Line(), ": ", cause)); }

  // The last character read does not count, because the parser reads one past the end of a number.
  int Line() {
    const auto read = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < std::min(read, text_.size()); ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  bool Add(Kind kind, std::string text) {
    JsonNode& parent = *open_.back();
    if (parent.kind != Kind::Object) parent.children.emplace_back().line = Line();
    parent.children.back().kind = kind;
    parent.children.back().text = std::move(text);
    return true;
  }

  bool Open(Kind kind) {
    if (open_.size() > kDeepest) Fail(Concat("lists and objects are nested more than ", kDeepest, " deep"));
    Add(kind, {});
    open_.push_back(&open_.back()->children.back());
    return true;
  }

  bool Close() {
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  const std::string& name_;
  std::istringstream stream_;
  std::size_t counted_ = 0;
  int line_ = 1;
  JsonNode top_;
  std::vector<JsonNode*> open_{&top_};
};

}  // namespace

JsonNode ParseJson(std::string_view text, const std::string& name) { return TreeBuilder(text, name).Build(); }

}  // namespace fontbake::tool
