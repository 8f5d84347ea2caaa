// As much of ps2sdk's header as its adapter names.
#pragma once

enum { DMA_CHANNEL_GIF = 2 };

int dma_channel_wait(int channel, int timeout);
int dma_channel_send_normal(int channel, void* data, int qwords, int flags, int scratchpad);
