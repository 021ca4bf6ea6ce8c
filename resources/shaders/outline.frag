// Colours the pixels just outside the selection. Depth is 0 where nothing is, and grows nearer.
uniform sampler2D selection;
uniform sampler2D scene;
uniform vec4 colour;
uniform float faint;
uniform float radius;

out vec4 result;

float nearest = 0.0;
ivec2 nearestAt = ivec2(0);

void look(ivec2 at) {
  at = clamp(at, ivec2(0), textureSize(selection, 0) - 1);
  float depth = texelFetch(selection, at, 0).r;
  nearestAt = depth > nearest ? at : nearestAt;
  nearest = max(nearest, depth);
}

void lookAround(ivec2 here, float reach) {
  int straight = int(reach + 0.5);
  int slant = int(reach * 0.7071 + 0.5);
  look(here + ivec2(straight, 0));
  look(here - ivec2(straight, 0));
  look(here + ivec2(0, straight));
  look(here - ivec2(0, straight));
  look(here + ivec2(slant, slant));
  look(here - ivec2(slant, slant));
  look(here + ivec2(slant, -slant));
  look(here - ivec2(slant, -slant));
}

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  if (texelFetch(selection, here, 0).r > 0.0) {
    discard;
  }
  lookAround(here, radius);
#ifdef WIDE
  lookAround(here, 0.5 * radius);
#endif
  if (nearest == 0.0) {
    discard;
  }
  bool hidden = texelFetch(scene, nearestAt, 0).r > nearest;
  result = vec4(colour.rgb, hidden ? faint : 1.0);
}
