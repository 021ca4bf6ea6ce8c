// glTF's metallic-roughness model, and the views of its inputs.
#include "material.glsl"

uniform sampler2D metalRoughnessTexture;
uniform sampler2D normalTexture;
uniform sampler2D occlusionTexture;
uniform vec2 metalRoughness;
uniform float normalStrength;
uniform float occlusionStrength;

in vec3 place;
in vec3 facing;
#ifdef TANGENTS
in vec4 tangent;
#endif

vec3 normal;
vec3 toEye;
vec3 diffuse;
vec3 specular;  // the reflectance at normal incidence
float roughness;

vec3 mappedNormal() {
  vec3 outwards = normalize(facing);
#ifdef NORMAL_TEXTURE
  vec2 at = coordinates(NORMAL);
#ifdef TANGENTS
  vec3 across = tangent.xyz;
  float hand = tangent.w < 0.0 ? -1.0 : 1.0;
#else
  // Solves for the directions in which the two coordinates grow, from their change between pixels.
  vec2 dx = dFdx(at);
  vec2 dy = dFdy(at);
  float winding = sign(dx.x * dy.y - dx.y * dy.x) / length(place);
  vec3 across = (dFdx(place) * dy.y - dFdy(place) * dx.y) * winding;
  vec3 down = (dFdy(place) * dx.x - dFdx(place) * dy.x) * winding;
  float hand = dot(cross(outwards, across), down) > 0.0 ? -1.0 : 1.0;
#endif
  across -= outwards * dot(across, outwards);
  across *= inversesqrt(max(dot(across, across), 1e-36));
  vec3 bend = texture(normalTexture, at).xyz * 2.0 - 1.0;
  // A map of two channels leaves blue at 0.
  bend.z = bend.z > -0.99 ? bend.z : sqrt(max(1.0 - dot(bend.xy, bend.xy), 1e-4));
  outwards = normalize(
      normalStrength * (bend.x * across + bend.y * hand * cross(outwards, across)) + bend.z * outwards);
#endif
  return gl_FrontFacing ? outwards : -outwards;
}

#if defined(MATTE)
#include "lights.glsl"

// The sky's diffuse light along its six axes, in the order of a cube map's faces.
uniform vec3 skyAxes[6];
uniform mat4 toSky;
uniform float skyStrength;

vec3 reflected(vec3 way) {
  return vec3(max(dot(normal, way), 0.0));
}

// A draft of a rough surface that is not metal leaves out the shape of its reflections.
vec3 shaded(vec3 base, float metal) {
  vec3 way = mat3(toSky) * normal;
  vec3 up = max(way, 0.0);
  vec3 down = min(way, 0.0);
  vec3 sky = mat3(skyAxes[0], skyAxes[2], skyAxes[4]) * (up * up)
      + mat3(skyAxes[1], skyAxes[3], skyAxes[5]) * (down * down);
  float sheen = 0.06 - 0.045 * roughness;
  return mix(base, vec3(1.0), sheen) * (skyStrength * sky + sumOfLights());
}
#elif defined(LIGHTS)
#include "lights.glsl"
#include "environment.glsl"

// The BRDF, times pi and the cosine: Lambert, and GGX with height-correlated Smith visibility.
vec3 reflected(vec3 way) {
  // A light straight behind the surface cancels the way to the eye.
  vec3 halfway = (way + toEye) * inversesqrt(max(dot(way + toEye, way + toEye), 1e-12));
  float lit = max(dot(normal, way), 0.0);
  float seen = max(dot(normal, toEye), 1e-4);
  float aligned = dot(normal, halfway);
  // A point has no size, so a perfect mirror would not show it.
  float alpha2 = pow(max(roughness, 0.06), 4.0);
  float spread = aligned * aligned * (alpha2 - 1.0) + 1.0;
  float visibility = 0.5 / (lit * sqrt(seen * seen * (1.0 - alpha2) + alpha2)
      + seen * sqrt(lit * lit * (1.0 - alpha2) + alpha2));
  float grazing = pow(max(1.0 - dot(toEye, halfway), 1e-6), 5.0);
  return lit * (diffuse * 0.96 * (1.0 - grazing)
      + mix(specular, vec3(1.0), grazing) * alpha2 / (spread * spread) * visibility);
}

vec3 shaded(vec3 base, float metal) {
  diffuse = base * (1.0 - metal);
  specular = mix(vec3(0.04), base, metal);
  toEye = normalize(mix(-place, -viewForward, parallel));
  // A normal that turns away from the eye is tilted back to the outline.
  normal = normalize(normal + toEye * max(0.01 - dot(normal, toEye), 0.0));
  // A pixel that spans many normals reflects as a rougher surface does.
  vec3 dx = dFdx(normal);
  vec3 dy = dFdy(normal);
  float variance = min(0.05 * (dot(dx, dx) + dot(dy, dy)), 0.05);
  roughness = min(sqrt(sqrt(roughness * roughness * roughness * roughness + variance)), 1.0);
  float open = 1.0;
#ifdef OCCLUSION_TEXTURE
  open = mix(1.0, texture(occlusionTexture, coordinates(OCCLUSION)).r, occlusionStrength);
#endif
  return fromEnvironment(open) + sumOfLights();
}
#endif

// A chequer of eight squares a side, which turns red along U and green along V.
vec3 chequer() {
  vec2 wave = abs(fract(4.0 * uv + 0.25) - 0.5) - 0.25;
  vec2 side = clamp(wave / max(fwidth(2.0 * uv), 1e-9), -1.0, 1.0);
  return mix(vec3(0.3), vec3(1.0), vec3(fract(uv), 0.5)) * (0.75 + 0.25 * side.x * side.y);
}

void main() {
  vec4 texel = baseTexel();
  // At an anti-aliased edge, the tint is extrapolated beyond the triangle.
  vec3 base = clamp(tint.rgb, 0.0, 1.0) * linear(texel.rgb);
  vec2 factors = metalRoughness;
#ifdef METAL_ROUGHNESS_TEXTURE
  factors *= texture(metalRoughnessTexture, coordinates(METAL_ROUGHNESS)).bg;
#endif
  roughness = factors.y;
  normal = mappedNormal();
#if defined(LIGHTS)
#ifdef LIGHT_MAP_TEXTURE
  base *= linear(bakedLight());
#endif
  vec3 glow = linear(emission.rgb) * emissionStrength * linear(emissionTexel(texel.rgb));
  vec3 colour = displayed(shaded(base, factors.x) + glow);
#elif defined(BASE_COLOR)
  vec3 colour = encoded(base);
#elif defined(NORMALS)
  vec3 colour = 0.5 + 0.5 * normal;
#elif defined(ROUGHNESS)
  vec3 colour = vec3(roughness);
#else
  vec3 colour = chequer();
#endif
  finish(colour, tint.a * texel.a);
#ifdef OCCLUDER
  result.a = roughness;
#endif
}
