uniform vec4 colour;
uniform vec3 middle;
uniform float reach;

in vec3 place;
out vec4 result;

void main() {
#ifndef BACKDROP
  writeDepth();
#endif
  float inside = 1.0 - smoothstep(0.15, 1.0, distance(place, middle) / reach);
  // Lines seen edge on crowd together into a bright band.
#if defined(BACKDROP)
  float steep = 1.0;
#elif defined(PARALLEL)
  float steep = smoothstep(0.0, 0.22, abs(viewForward.y));
#else
  float steep = smoothstep(0.0, 0.22, abs(place.y) / length(place));
#endif
  result = vec4(colour.rgb, colour.a * inside * mix(0.12, 1.0, steep));
}
