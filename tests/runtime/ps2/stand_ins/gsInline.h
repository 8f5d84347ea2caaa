// As much of gsKit's header as its adapter names.
#pragma once

#include <gsKit.h>

void* gsKit_heap_alloc(GSGLOBAL* gs, int qwords, int bytes, int type);
