/* A stand-in for Windows' colour management, in which Wine lacks functions that Qt imports.
   Every call fails, so Qt takes the screen to be sRGB. */
#define FAILS(name) __declspec(dllexport) void *name(void) { return 0; }

FAILS(OpenColorProfileW)
FAILS(CloseColorProfile)
FAILS(GetColorProfileFromHandle)
FAILS(WcsCreateIccProfile)
