# The adapters for ps2sdk and gsKit are only headers, so that the library builds without those SDKs.
target_sources(fontbake_ps2 PRIVATE c_dma_chain.cpp dma_chain.cpp tutorial_font.cpp)
