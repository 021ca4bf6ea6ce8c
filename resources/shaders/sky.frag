#include "colour.glsl"

uniform samplerCube sky;
uniform samplerCube reflections;

in vec3 direction;
out vec4 result;

void main() {
  result = vec4(texture(sky, direction).rgb, 1.0);
#ifdef PHYSICAL
  vec3 light = linear(result.rgb);
#ifdef HIGH_RANGE
  // Undoes ToneMap. Where eight bits are too few for that, the smaller image of floats takes over.
  vec3 restored = mix(light, 0.25 / max(1.0 - light, 0.01), step(0.5, light));
  light = mix(restored, textureLod(reflections, direction, 0.0).rgb, smoothstep(0.9, 0.97, light));
#endif
  result.rgb = displayed(light);
#endif
}
