#ifdef DRAFT
// These two are close to sRGB's curve, and far cheaper in a software renderer.
vec3 linear(vec3 srgb) {
  return srgb * srgb * (0.7 + 0.3 * srgb);
}

vec3 encoded(vec3 light) {
  vec3 root = sqrt(max(light, 0.0));
  return root * (1.16 - 0.16 * root);
}
#else
vec3 linear(vec3 srgb) {
  return mix(srgb / 12.92, pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 encoded(vec3 light) {
  return mix(light * 12.92, 1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055,
      step(0.0031308, light));
}
#endif

uniform float exposure;

// Applies the exposure and the Khronos PBR Neutral tone curve, and encodes the result as sRGB.
vec3 displayed(vec3 light) {
  const float knee = 0.76;
  const float desaturation = 0.15;
  light = min(light * exposure, 1e6);
  float least = min(min(light.r, min(light.g, light.b)), 0.08);
  light -= least - least * least / 0.16;
  float peak = max(knee, max(light.r, max(light.g, light.b)));
  float compressed = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
  float saturation = 1.0 / (desaturation * (peak - compressed) + 1.0);
  return encoded(mix(vec3(compressed), light * compressed / peak, saturation));
}
