// A stand-in for cnc-ddraw, in front of a real surface. As there, no primary can be reached: a flip chain has no way
// back, and no surface is listed. Each QueryInterface for the DirectDraw object gives a new pointer.
#pragma once

#include <ddraw.h>

#ifdef __cplusplus
extern "C" {
#endif

// These have one reference, and only the methods that the target calls. What they wrap must outlive them.
IDirectDraw7* WrapDirectDraw(IDirectDraw7* real);
IDirectDrawSurface7* WrapSurface(IDirectDrawSurface7* real, IDirectDraw7* wrapped_maker);

#ifdef __cplusplus
}
#endif
