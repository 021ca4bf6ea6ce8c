// Light is summed on squared colours, which is close to sRGB's curve and far cheaper.
// With FIXED_FUNCTION it is summed on the colours as they are stored.
#include "material.glsl"

#ifdef LIGHTS
uniform vec3 ambient;

in vec3 place;
in vec3 facing;

vec3 normal;

#include "lights.glsl"

vec3 reflected(vec3 way) {
  return vec3(max(dot(normal, way), 0.0));
}

#ifdef FIXED_FUNCTION
vec3 litTint() {
  normal = normalize(gl_FrontFacing ? facing : -facing);
  // A faint light from the viewer keeps the form of what the game would draw black.
  float faint = 0.1 + 0.04 * normal.y - 0.08 * dot(normal, viewForward);
  return min(max(ambient + tint.rgb * sumOfLights(), faint * tint.rgb), 1.0);
}
#else
vec3 incoming() {
  normal = normalize(gl_FrontFacing ? facing : -facing);
  // Ambient light is stronger from above and from the viewer, so that unlit sides keep their form.
  return ambient * (0.8 + 0.25 * normal.y - 0.35 * dot(normal, viewForward)) + sumOfLights();
}
#endif
#endif

void main() {
  vec4 texel = baseTexel();
  vec3 glow = emission.rgb * sqrt(emissionStrength) * emissionTexel(texel.rgb);
#ifdef LINEAR_TINT
  vec4 base = vec4(sqrt(max(tint.rgb, 0.0)), tint.a) * texel;
#else
  vec4 base = tint * texel;
#endif
#ifdef LIGHT_MAP_TEXTURE
  // A strength of 0 is MaterialDetails.ADDED.
  vec3 baked = texture(lightMapTexture, coordinates(LIGHT_MAP)).rgb;
  base.rgb = lightMapStrength > 0.0 ? base.rgb * bakedLight() : base.rgb + baked;
#endif
#if defined(FIXED_FUNCTION)
  finish(min(texel.rgb * litTint() + glow, max(texel.rgb, glow)) * bakedLight(), base.a);
#elif defined(LIGHTS)
  finish(sqrt(base.rgb * base.rgb * incoming() + glow * glow), base.a);
#else
  finish(max(base.rgb, glow), base.a);
#endif
}
