// gs_runner PLUGIN SETTINGS PACKET FRAME WIDTH HEIGHT
// Gives the GIF stream in the file PACKET to PCSX2's GS plug-in, and saves the PSMCT32 picture at page 0 as plain
// bytes.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __i386__
#define PLUGIN_CALL __attribute__((stdcall))
#else
#define PLUGIN_CALL
#endif

// Declares the plug-in's function `name`.
#define IMPORT(result, name, ...)          \
  result(PLUGIN_CALL*(name))(__VA_ARGS__); \
  Import(plugin, #name, &(name))

enum { Qword = 16, BitBltBuf = 0x50, TrxPos, TrxReg, TrxDir };

static _Alignas(64) uint8_t buffer[16 << 20];  // The packet, and then the frame.
static _Alignas(64) uint8_t privileged_registers[0x2000];

static void Require(int holds, const char* otherwise) {
  if (holds) return;
  fprintf(stderr, "gs_runner: %s\n", otherwise);
  _Exit(1);
}

static void Import(void* plugin, const char* name, void* function) {
  void* address = dlsym(plugin, name);
  Require(address != NULL, dlerror());
  memcpy(function, &address, sizeof address);
}

int main(int argc, char** argv) {
  Require(argc == 7, "usage: gs_runner PLUGIN SETTINGS PACKET FRAME WIDTH HEIGHT");
  const uint64_t width = strtoul(argv[5], NULL, 10), height = strtoul(argv[6], NULL, 10);
  Require(width % 64 == 0 && width <= 1024 && height <= 1024, "the width must be in 64s, and no side past 1024");
  FILE* file = fopen(argv[3], "rb");
  Require(file != NULL, "cannot open the packet");
  const size_t packet_bytes = fread(buffer, 1, sizeof buffer, file);
  Require(feof(file) && packet_bytes % Qword == 0, "the packet is too long, or not whole qwords");
  fclose(file);

  void* plugin = dlopen(argv[1], RTLD_LAZY);
  Require(plugin != NULL, dlerror());
  IMPORT(void, GSsetSettingsDir, const char*);
  IMPORT(int, GSinit, void);
  IMPORT(void, GSsetBaseMem, void*);
  IMPORT(int, GSopen, void**, const char*, int);
  IMPORT(void, GSreset, void);
  IMPORT(void, GSgifTransfer2, void*, uint32_t);
  IMPORT(void, GSgifTransfer3, void*, uint32_t);
  IMPORT(void, GSinitReadFIFO2, void*, uint32_t);
  IMPORT(void, GSreadFIFO2, void*, uint32_t);

  void* display[2] = {NULL, NULL};
  GSsetSettingsDir(argv[2]);
  Require(GSinit() == 0, "GSinit failed");
  GSsetBaseMem(privileged_registers);
  Require(GSopen(display, "gs_runner", 0) == 0, "GSopen failed: it needs a display with GLX");
  GSreset();
  GSgifTransfer3(buffer, packet_bytes / Qword);

  // On another path than the packet's, which a broken packet may have left in mid-tag.
  _Alignas(16) uint64_t read_back[][2] = {{4 | 1 << 15 | 1ULL << 60, 0xE},
                                          {width / 64 << 16, BitBltBuf},
                                          {0, TrxPos},
                                          {width | height << 32, TrxReg},
                                          {1, TrxDir}};
  GSgifTransfer2(read_back, sizeof read_back / Qword);
  const size_t frame_bytes = width * height * 4;
  GSinitReadFIFO2(buffer, frame_bytes / Qword);
  GSreadFIFO2(buffer, frame_bytes / Qword);
  file = fopen(argv[4], "wb");
  Require(file != NULL && fwrite(buffer, 1, frame_bytes, file) == frame_bytes && fclose(file) == 0,
          "cannot write the frame");
  _Exit(0);  // The plug-in is still open, so its destructors must not run.
}
