// These are points, sizes and rectangles in whole pixels, and colours. x grows to the right, and y grows downwards.
#pragma once

#include <cstdint>

namespace fontbake {

struct Point {
  int x = 0, y = 0;
};

struct Size {
  int width = 0, height = 0;
};

struct Rect {
  int x = 0, y = 0, width = 0, height = 0;

  constexpr int right() const { return x + width; }    // This is the first column outside the rectangle.
  constexpr int bottom() const { return y + height; }  // This is the first row outside the rectangle.
  constexpr bool empty() const { return width <= 0 || height <= 0; }
};

constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator==(Size a, Size b) { return a.width == b.width && a.height == b.height; }
constexpr bool operator==(const Rect& a, const Rect& b) {
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

// Returns the overlap of two rectangles, or Rect{} if there is none. Any values are safe, even if x + width is past
// INT_MAX.
constexpr Rect Intersect(const Rect& a, const Rect& b) {
  const auto least = [](std::int64_t p, std::int64_t q) { return p < q ? p : q; };
  const int x = a.x > b.x ? a.x : b.x;
  const int y = a.y > b.y ? a.y : b.y;
  const std::int64_t width = least(std::int64_t{a.x} + a.width, std::int64_t{b.x} + b.width) - x;
  const std::int64_t height = least(std::int64_t{a.y} + a.height, std::int64_t{b.y} + b.height) - y;
  return width > 0 && height > 0 ? Rect{x, y, static_cast<int>(width), static_cast<int>(height)} : Rect{};
}

// Returns the smallest rectangle that contains both rectangles. An empty rectangle is ignored.
constexpr Rect Union(const Rect& a, const Rect& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const int x = a.x < b.x ? a.x : b.x, y = a.y < b.y ? a.y : b.y;
  return {x, y, (a.right() > b.right() ? a : b).right() - x, (a.bottom() > b.bottom() ? a : b).bottom() - y};
}

// A Color is RGBA, not premultiplied. The default is opaque white. Values outside 0 to 255 are clamped.
struct alignas(4) Color {
  std::uint8_t r = 255, g = 255, b = 255, a = 255;

  constexpr Color() = default;
  constexpr Color(int red, int green, int blue, int alpha = 255)
      : r(Clamp(red)), g(Clamp(green)), b(Clamp(blue)), a(Clamp(alpha)) {}

  // Returns the colour as 0xAARRGGBB.
  constexpr std::uint32_t argb() const {
    return std::uint32_t{a} << 24 | std::uint32_t{r} << 16 | std::uint32_t{g} << 8 | b;
  }

 private:
  static constexpr std::uint8_t Clamp(int value) {
    return static_cast<std::uint8_t>(value < 0 ? 0 : value > 255 ? 255 : value);
  }
};

constexpr bool operator==(Color a, Color b) { return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a; }
constexpr bool operator!=(Color a, Color b) { return !(a == b); }

// Returns round(value / 255). It is exact for any value up to 255 * 255.
constexpr std::uint8_t DivideBy255(unsigned value) { return static_cast<std::uint8_t>((value + 128) * 257 >> 16); }

// Returns round(a * b / 255).
constexpr std::uint8_t Multiply(std::uint8_t a, std::uint8_t b) { return DivideBy255(unsigned{a} * b); }

constexpr Color Multiply(Color p, Color q) {
  return {Multiply(p.r, q.r), Multiply(p.g, q.g), Multiply(p.b, q.b), Multiply(p.a, q.a)};
}

}  // namespace fontbake
