// Light is summed on squared colours, which is close to sRGB's curve and far cheaper.
#include "material.glsl"

#ifdef LIGHTS
uniform vec3 ambient;

in vec3 place;
in vec3 facing;

#include "lights.glsl"

vec3 normal;

vec3 reflected(vec3 way) {
  return vec3(max(dot(normal, way), 0.0));
}

vec3 incoming() {
  normal = normalize(gl_FrontFacing ? facing : -facing);
  // Ambient light is stronger from above and from the viewer, so that unlit sides keep their form.
  return ambient * (0.8 + 0.25 * normal.y - 0.35 * dot(normal, viewForward)) + sumOfLights();
}
#endif

void main() {
  vec4 texel = baseTexel();
  vec3 glow = emission.rgb * sqrt(emissionStrength) * emissionTexel(texel.rgb);
#ifdef LINEAR_TINT
  vec4 base = vec4(sqrt(max(tint.rgb, 0.0)), tint.a) * texel;
#else
  vec4 base = tint * texel;
#endif
  base.rgb *= bakedLight();
#ifdef LIGHTS
  finish(sqrt(base.rgb * base.rgb * incoming() + glow * glow), base.a);
#else
  finish(max(base.rgb, glow), base.a);
#endif
}
