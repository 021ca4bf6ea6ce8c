uniform vec4 colour;
uniform float pixel;

in vec2 point;
out vec4 result;

// The distance to the symbol, negative inside it. The icon spans -1 to 1.
float symbol(vec2 p) {
  float radius = length(p);
#if defined(ENTITY)
  float diamond = (abs(p.x) + abs(p.y)) * 0.7071;
  return min(abs(diamond - 0.48) - 0.065, radius - 0.16);
#elif defined(SYSTEM)
  float orbit = abs(radius - 0.66) - 0.05;
  float planet = distance(p, vec2(0.467, -0.467)) - 0.18;
  return min(min(orbit, planet), radius - 0.27);
#elif defined(LIGHT)
  vec2 folded = vec2(max(abs(p.x), abs(p.y)), min(abs(p.x), abs(p.y)));
  float straight = distance(folded, vec2(clamp(folded.x, 0.56, 0.78), 0.0));
  float slanted = distance(folded, vec2(clamp(0.5 * (folded.x + folded.y), 0.4, 0.55)));
  return min(min(straight, slanted) - 0.07, radius - 0.32);
#elif defined(CAMERA)
  vec2 corner = abs(p + vec2(0.24, 0.0)) - vec2(0.42, 0.3);
  float body = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 0.08;
  float hood = max(abs(p.x - 0.54) - 0.22, 0.8 * (abs(p.y) - 0.7 * (p.x - 0.22)));
  return min(body, hood);
#else
  return abs(radius - 0.83) - 0.065;
#endif
}

void main() {
  writeDepth();
  float away = symbol(point);
  float ink = clamp(0.5 - away / pixel, 0.0, 1.0);
  // A dark rim keeps the symbol readable against a bright sky.
  float rim = clamp(0.5 - (away - 0.11) / pixel, 0.0, 1.0);
  float alpha = max(ink, 0.65 * rim);
  result = vec4(colour.rgb * ink / max(alpha, 0.001), alpha);
}
