// As much of ps2sdk's header as its adapter names.
#pragma once

enum { GRAPH_ALIGN_BLOCK = 64, GRAPH_ALIGN_PAGE = 2048 };

int graph_vram_allocate(int width, int height, int psm, int alignment);
