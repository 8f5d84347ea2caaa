# This Makefile needs ps2dev's toolchain, which sets PS2SDK. In a project of your own, change FONTBAKE.
FONTBAKE = ../..

EE_BIN = hello.elf
EE_OBJS = hello.o fontbake.o
EE_INCS = -I$(FONTBAKE)/include
EE_CXXFLAGS = -std=gnu++17 -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections
EE_LDFLAGS = -Wl,--gc-sections
EE_LIBS = -ldraw -lgraph -lmath3d -ldma

vpath fontbake.cpp $(FONTBAKE)/runtime

all: $(EE_BIN)

clean:
	rm -f $(EE_BIN) $(EE_OBJS)

run: $(EE_BIN)
	ps2client execee host:$(EE_BIN)

.PHONY: all clean run

include $(PS2SDK)/samples/Makefile.pref
include $(PS2SDK)/samples/Makefile.eeglobal_cpp
