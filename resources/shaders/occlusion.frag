// Traces a few rays from each pixel through the depth buffer, to find how much of the sky is hidden.
// The rays differ within each square of four by four pixels, which environment.glsl averages.
uniform sampler2D occluderDepth;
uniform sampler2D occluderNormals;  // with the roughness in alpha
uniform mat4 toTexture;
uniform mat4 fromTexture;
uniform float pictureHeight;  // in the world, at a distance of 1 or in an orthographic view

in vec2 point;
out vec4 result;  // the open shares of diffuse and of specular light, and the distance

const int RAYS = 3;
const int STEPS = 8;
const float REACH = 0.35;  // in picture heights
const float THICKEST = 0.15;  // as a share of the reach

vec3 surfaceAt(vec2 at) {
  vec4 place = fromTexture * vec4(at, max(textureLod(occluderDepth, at, 0.0).r, 1e-20), 1.0);
  return place.xyz / place.w;
}

// Only the fronts of surfaces are known. Those that are farther along the ray are taken to be thicker.
float open(vec3 start, vec3 way, float reach, float jitter) {
  for (int i = 0; i < STEPS; i++) {
    float share = (float(i) + jitter) / float(STEPS);
    float travelled = reach * (0.01 + share * share);
    vec3 place = start + way * travelled;
    vec4 at = toTexture * vec4(place, 1.0);
    at.xy /= at.w;
    float behind = dot(place - surfaceAt(at.xy), viewForward);
    if (at.w > 0.0 && at.xy == clamp(at.xy, 0.0, 1.0) && behind > 0.0 && behind < min(1.5 * travelled, THICKEST * reach)) {
      return 0.0;
    }
  }
  return 1.0;
}

void main() {
  vec2 at = 0.5 + 0.5 * point;
  if (textureLod(occluderDepth, at, 0.0).r == 0.0) {
    result = vec4(1.0, 1.0, -1e30, 0.0);
    return;
  }
  vec3 place = surfaceAt(at);
  float distance = dot(place, viewForward);
  float height = pictureHeight * mix(distance, 1.0, parallel);
  vec4 surface = textureLod(occluderNormals, at, 0.0);
  vec3 normal = normalize(2.0 * surface.xyz - 1.0);
  vec3 ahead = normalize(mix(place, viewForward, parallel));
  vec3 start = place + (normal - ahead) * height / float(textureSize(occluderDepth, 0).y);
  vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  mat3 basis = mat3(across, cross(normal, across), normal);
  ivec2 cell = ivec2(gl_FragCoord.xy) % 4;
  vec2 sum = vec2(0.0);
  for (int ray = 0; ray < RAYS; ray++) {
    float index = float(16 * ray + (5 * cell.x + 12 * cell.y) % 16) + 0.5;
    float share = index / float(16 * RAYS);
    float jitter = fract(0.7548777 * index);
    vec2 turn = vec2(cos(2.3999632 * index), sin(2.3999632 * index));
    vec3 scattered = basis * vec3(sqrt(share) * turn, sqrt(1.0 - share));
    vec3 microfacet = basis * normalize(vec3(surface.a * surface.a * sqrt(share) * turn, sqrt(1.0 - share)));
    vec3 mirrored = reflect(ahead, microfacet);
    mirrored -= 2.0 * min(dot(mirrored, normal), 0.0) * normal;
    sum += vec2(open(start, scattered, REACH * height, jitter), open(start, mirrored, REACH * height, jitter));
  }
  result = vec4(sum / float(RAYS), distance, 0.0);
}
