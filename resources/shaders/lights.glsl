// The scene's lights. The includer defines normal and reflected, and calls sumOfLights.
// A light has four columns:
//   0: its position and 1, or the way to it and 0
//   1: its colour, and one over its range squared
//   2: a scaled axis and an offset, which give 0 at the outer cone and 1 at the inner one
//   3: its constant, linear and quadratic attenuation, and its cone's exponent
uniform mat4 lights[LIGHTS > 0 ? LIGHTS : 1];

// The light that the surface sends to the eye, of a unit of light that comes from this way.
vec3 reflected(vec3 way);

#if defined(FIXED_FUNCTION) && defined(PBR)
uniform float ambientLevel;

// What the fixed-function pipeline would add to the ambient light, on the scale of stored colours.
vec3 storedSum = vec3(1e-6);
#endif

vec3 fromLight(mat4 light) {
  vec3 way = light[0].xyz - place * light[0].w;
  float squared = max(dot(way, way), 1e-20);
  way *= inversesqrt(squared);
  float spent = squared * light[1].w;
  float share = 1.0;
#ifdef SHAPED_LIGHTS
  // A light that fades with the square of the distance is only trimmed near the end of its range.
  spent *= light[3].z > 0.0 ? spent : 1.0;
  float along = dot(way, light[2].xyz);
  float cone = clamp(along + light[2].w, 0.0, 1.0);
  share = cone * cone * pow(max(along / length(light[2].xyz), 1e-6), light[3].w)
      / max(dot(light[3].xyz, vec3(1.0, sqrt(squared), squared)), 1e-12);
#endif
  float left = max(1.0 - spent, 0.0);
  vec3 arriving = light[1].rgb * (left * left * share);
#if defined(FIXED_FUNCTION) && defined(PBR)
  storedSum += arriving * max(dot(normal, way), 0.0);
#endif
  return arriving * reflected(way);
}

#ifdef SHADOWS
#include "shadows.glsl"
#else
float unshadowed(int light) {
  return 1.0;
}
#endif

#ifdef TILED_LIGHTS
// The lights that follow the uniform ones, as LightTiles stores them.
uniform samplerBuffer lightTiles;
uniform vec2 tilesPerPixel;
#endif

vec3 sumOfLights() {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < LIGHTS; i++) {
    sum += fromLight(lights[i]) * unshadowed(i);
  }
#ifdef TILED_LIGHTS
  ivec2 tile = ivec2(gl_FragCoord.xy * tilesPerPixel);
  ivec2 list = ivec2(texelFetch(lightTiles, tile.y * TILED_LIGHTS + tile.x).xy);
  for (int i = list.x; i < list.y; i++) {
    int row = int(texelFetch(lightTiles, i / 4)[i % 4]);
    sum += fromLight(mat4(texelFetch(lightTiles, row), texelFetch(lightTiles, row + 1),
        texelFetch(lightTiles, row + 2), texelFetch(lightTiles, row + 3)));
  }
#endif
#if defined(FIXED_FUNCTION) && defined(PBR)
  // Gives a matte surface the colour that it has in that pipeline.
  sum *= (linear(min(ambientLevel + storedSum, 1.0)) - linear(vec3(ambientLevel))) / storedSum;
#endif
  return sum;
}
