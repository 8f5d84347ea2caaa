// These wrappers make real objects act as cnc-ddraw's do. The primary cannot be reached, because a back buffer does not
// lead to its front, and no surface is listed. Each QueryInterface for the DirectDraw object gives a new pointer.
#pragma once

#include <ddraw.h>

#ifdef __cplusplus
extern "C" {
#endif

// A wrapper starts with one reference, and has only the methods that the target calls. The real object must outlive it.
IDirectDraw7* WrapDirectDraw(IDirectDraw7* real);
IDirectDrawSurface7* WrapSurface(IDirectDrawSurface7* real, IDirectDraw7* wrapped_maker);

#ifdef __cplusplus
}
#endif
