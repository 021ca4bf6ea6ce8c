#define PHYSICAL
#include "colour.glsl"
#include "surface.vert"
