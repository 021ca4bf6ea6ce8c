uniform vec4 colour;
uniform vec3 middle;
uniform float reach;

in vec3 place;
out vec4 result;

void main() {
  float inside = 1.0 - smoothstep(0.15, 1.0, distance(place, middle) / reach);
  // Lines seen edge on crowd together into a bright band.
  float steep = smoothstep(0.0, 0.22, abs(place.y) / length(place));
  result = vec4(colour.rgb, colour.a * inside * mix(0.12, 1.0, steep));
}
