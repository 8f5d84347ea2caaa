// This file is C, because there a COM interface is a table in which unused methods can be left out.
#include "wrapper.h"

#include <stdlib.h>

typedef IDirectDraw7 Draw;
typedef IDirectDrawSurface7 Surface;

typedef struct {
  const void* methods;
  ULONG references;
  void* real;
  Draw* maker;
} Wrapper;

static void* Wrap(const void* methods, void* real, Draw* maker) {
  Wrapper* wrapper = malloc(sizeof *wrapper);
  *wrapper = (Wrapper){methods, 1, real, maker};
  return wrapper;
}

static ULONG Hold(void* self) { return ++((Wrapper*)self)->references; }

static ULONG LetGo(void* self) {
  const ULONG left = --((Wrapper*)self)->references;
  if (left == 0) free(self);
  return left;
}

static Draw* RealDraw(Draw* self) { return ((Wrapper*)self)->real; }
static Surface* Real(Surface* self) { return ((Wrapper*)self)->real; }

static ULONG WINAPI DrawAddRef(Draw* self) { return Hold(self); }
static ULONG WINAPI DrawRelease(Draw* self) { return LetGo(self); }

static HRESULT WINAPI DrawQueryInterface(Draw* self, REFIID id, void** out) {
  if (!IsEqualGUID(id, &IID_IDirectDraw7)) return E_NOINTERFACE;
  *out = WrapDirectDraw(RealDraw(self));
  return DD_OK;
}

static HRESULT WINAPI CreateSurface(Draw* self, DDSURFACEDESC2* wanted, Surface** out, IUnknown* outer) {
  return IDirectDraw7_CreateSurface(RealDraw(self), wanted, out, outer);
}

static HRESULT WINAPI GetDisplayMode(Draw* self, DDSURFACEDESC2* out) {
  return IDirectDraw7_GetDisplayMode(RealDraw(self), out);
}

static HRESULT WINAPI EnumSurfaces(Draw* self, DWORD flags, DDSURFACEDESC2* like, void* context,
                                   LPDDENUMSURFACESCALLBACK7 visit) {
  (void)self, (void)flags, (void)like, (void)context, (void)visit;
  return DD_OK;
}

Draw* WrapDirectDraw(Draw* real) {
  static const struct IDirectDraw7Vtbl methods = {
      .QueryInterface = DrawQueryInterface,
      .AddRef = DrawAddRef,
      .Release = DrawRelease,
      .CreateSurface = CreateSurface,
      .EnumSurfaces = EnumSurfaces,
      .GetDisplayMode = GetDisplayMode,
  };
  return Wrap(&methods, real, NULL);
}

static ULONG WINAPI AddRef(Surface* self) { return Hold(self); }
static ULONG WINAPI Release(Surface* self) { return LetGo(self); }

static HRESULT WINAPI QueryInterface(Surface* self, REFIID id, void** out) {
  if (!IsEqualGUID(id, &IID_IDirectDrawSurface7)) return E_NOINTERFACE;
  Hold(*out = self);
  return DD_OK;
}

static HRESULT WINAPI GetDDInterface(Surface* self, void** out) {
  Hold(*out = ((Wrapper*)self)->maker);
  return DD_OK;
}

static HRESULT WINAPI GetAttachedSurface(Surface* self, DDSCAPS2* caps, Surface** out) {
  (void)self, (void)caps, (void)out;
  return DDERR_NOTFOUND;
}

static HRESULT WINAPI IsLost(Surface* self) { return IDirectDrawSurface7_IsLost(Real(self)); }
static HRESULT WINAPI Unlock(Surface* self, RECT* part) { return IDirectDrawSurface7_Unlock(Real(self), part); }
static HRESULT WINAPI GetSurfaceDc(Surface* self, HDC* out) { return IDirectDrawSurface7_GetDC(Real(self), out); }
static HRESULT WINAPI ReleaseSurfaceDc(Surface* self, HDC dc) { return IDirectDrawSurface7_ReleaseDC(Real(self), dc); }

static HRESULT WINAPI GetSurfaceDesc(Surface* self, DDSURFACEDESC2* out) {
  return IDirectDrawSurface7_GetSurfaceDesc(Real(self), out);
}

static HRESULT WINAPI GetPalette(Surface* self, IDirectDrawPalette** out) {
  return IDirectDrawSurface7_GetPalette(Real(self), out);
}

static HRESULT WINAPI GetClipper(Surface* self, IDirectDrawClipper** out) {
  return IDirectDrawSurface7_GetClipper(Real(self), out);
}

static HRESULT WINAPI Lock(Surface* self, RECT* part, DDSURFACEDESC2* out, DWORD flags, HANDLE event) {
  return IDirectDrawSurface7_Lock(Real(self), part, out, flags, event);
}

static HRESULT WINAPI BltFast(Surface* self, DWORD x, DWORD y, Surface* source, RECT* part, DWORD flags) {
  return IDirectDrawSurface7_BltFast(Real(self), x, y, source, part, flags);
}

Surface* WrapSurface(Surface* real, Draw* wrapped_maker) {
  static const struct IDirectDrawSurface7Vtbl methods = {
      .QueryInterface = QueryInterface,
      .AddRef = AddRef,
      .Release = Release,
      .BltFast = BltFast,
      .GetAttachedSurface = GetAttachedSurface,
      .GetClipper = GetClipper,
      .GetDC = GetSurfaceDc,
      .GetDDInterface = GetDDInterface,
      .GetPalette = GetPalette,
      .GetSurfaceDesc = GetSurfaceDesc,
      .IsLost = IsLost,
      .Lock = Lock,
      .ReleaseDC = ReleaseSurfaceDc,
      .Unlock = Unlock,
  };
  return Wrap(&methods, real, wrapped_maker);
}
