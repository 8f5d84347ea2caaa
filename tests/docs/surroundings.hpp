// The manual's snippets use these names without declaring them, so scripts/test-docs includes this file before each.
#pragma once

#include <cstdio>
#include <cstring>

#include <fontbake/fontbake.h>
#include <fontbake/distance_field.hpp>
#include <fontbake/layout.hpp>
#include <fontbake/markup.hpp>
#include <fontbake/ps2.hpp>
#include <fontbake/ps2_dma_chain.hpp>
#include <fontbake/ps2_tutorial.hpp>
#include <fontbake/quads.hpp>
#include <fontbake/surface.hpp>
#include <fontbake/text.hpp>

#ifdef PAGE_c
extern FontbakeFont* font;
extern FontbakeTarget* target;
extern FontbakeText* text;
extern FontbakeBox box;
extern const char* speech;
extern FontbakeColor palette[256];
void fill_my_rectangle(int x, int y, int width, int height);
void* make_texture(void* user, const uint8_t* rgba, int width, int height);
void draw_with_my_gpu(const FontbakeDraw* draw);
#else
extern fontbake::Result<fontbake::Font> font;
extern fontbake::SurfaceTarget target;
extern fontbake::Text text;
#endif
extern fontbake::Style style;
extern fontbake::MemoryFile files[2];
extern std::string story, name;
extern void* pixels;
extern int pitch_in_bytes, score, lives, frame;
extern FontbakePoint mouse;
extern bool pressed, clicked;
void* MakeTexture(const fontbake::Image& image);
void DrawTriangles(void* texture, const fontbake::QuadVertex* vertices, int, const std::uint16_t* indices, int);
void Log(const char* message, int code);

#if defined(PAGE_ps2) || defined(PAGE_ps2_sdks)
extern fontbake::Ps2Options options;
extern fontbake::Ps2Target ps2;
extern fontbake::Ps2DmaChain chain;
extern void *tags, *user, *texture_memory, *packet_memory;
extern std::size_t tag_bytes, texture_bytes, packet_bytes;
extern int first_free_gs_page, gs_start_page;
extern std::uint64_t my_test_1, my_alpha_1;
std::uint32_t physical_address_of(void* user, const void* address);
#else
extern fontbake::BoxOptions options;
#endif

#ifdef _WIN32
#include <ddraw.h>

#include <fontbake/ddraw.hpp>
#include <fontbake/gdi.hpp>

extern IDirectDrawSurface7 *back_buffer, *primary;
extern HWND window;
extern PAINTSTRUCT paint;
#endif
