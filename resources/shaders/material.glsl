// The textures that every shading reads. MaterialUniforms sets these.
#include "colour.glsl"

uniform sampler2D baseTexture;
uniform sampler2D emissionTexture;
uniform sampler2D lightMapTexture;
uniform vec4 emission;
uniform float emissionStrength;
uniform float lightMapStrength;
uniform float cutoff;

in vec2 uv;
in vec4 tint;
out vec4 result;

// The numbers of the textures, as in TextureUnit.
const int BASE = 0, EMISSION = 1, LIGHT_MAP = 2, METAL_ROUGHNESS = 3, NORMAL = 4, OCCLUSION = 5;

#ifdef UV_TRANSFORMS
in vec2 secondUv;
// Three columns of an affine transform. The fourth chooses the set of coordinates.
uniform mat4 uvTransform[6];

vec2 coordinates(int map) {
  return (uvTransform[map] * vec4(mix(uv, secondUv, uvTransform[map][3].x), 1.0, 0.0)).xy;
}
#else
vec2 coordinates(int map) {
  return uv;
}
#endif

vec4 baseTexel() {
#ifdef BASE_TEXTURE
  return texture(baseTexture, coordinates(BASE));
#else
  return vec4(1.0);
#endif
}

vec3 emissionTexel(vec3 base) {
#ifdef EMISSION_TEXTURE
  return texture(emissionTexture, coordinates(EMISSION)).rgb;
#else
  return base;
#endif
}

vec3 bakedLight() {
#ifdef LIGHT_MAP_TEXTURE
  return lightMapStrength * texture(lightMapTexture, coordinates(LIGHT_MAP)).rgb;
#else
  return vec3(1.0);
#endif
}

// Writes the fragment, or discards it if it is a hole.
void finish(vec3 colour, float alpha) {
#ifdef ALPHA_MASK
  if (alpha < cutoff) {
    discard;
  }
#endif
  writeDepth();
#ifdef LINEAR_BLEND
  colour = linear(min(colour, 1.0));
#endif
#ifdef ALPHA_BLEND
  result = vec4(colour, alpha);
#else
  result = vec4(colour, 1.0);
#endif
}
