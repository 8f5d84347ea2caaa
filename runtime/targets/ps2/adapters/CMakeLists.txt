# The adapters for ps2sdk and gsKit are headers alone.
target_sources(fontbake_ps2 PRIVATE dma_chain.cpp tutorial_font.cpp)
