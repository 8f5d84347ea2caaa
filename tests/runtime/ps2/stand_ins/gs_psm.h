// As much of ps2sdk's header as its adapter names.
#pragma once

enum { GS_PSM_32 };
