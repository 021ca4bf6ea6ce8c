// Reads the layers that ShadowMaps draws. SHADOWS is their number.
uniform sampler2DArrayShadow shadowMaps;
// Each maps a point to a layer's texture coordinates and depth.
uniform mat4 shadowMatrices[SHADOWS];
// A texel's size in the world. For a point light, that is at a distance of 1.
uniform float shadowTexels[SHADOWS];
// The first layer of each light, and the one after its last.
uniform vec2 shadowLayers[LIGHTS];

// The point is moved off the surface by more than the filter's width, so that it cannot shade itself.
vec3 inLayer(int layer, vec3 way, float distance) {
  vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
  vec4 at = shadowMatrices[layer]
      * vec4(place + (2.0 * normal + way) * shadowTexels[layer] * distance, 1.0);
  return at.xyz / at.w;
}

float filtered(int layer, vec3 at) {
  float sum = 0.0;
  for (int i = 0; i < 4; i++) {
    vec2 offset = (vec2(i % 2, i / 2) - 0.5) / float(textureSize(shadowMaps, 0).x);
    sum += textureGrad(shadowMaps, vec4(at.xy + offset, layer, at.z), vec2(0.0), vec2(0.0));
  }
  return sum / 4.0;
}

float unshadowed(int light) {
  ivec2 layers = ivec2(shadowLayers[light]);
  if (layers.x == layers.y) {
    return 1.0;
  }
  vec3 way = lights[light][0].xyz - place * lights[light][0].w;
  if (lights[light][0].w > 0.0) {
    vec3 size = abs(way);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    int layer = layers.x + 2 * axis + (way[axis] > 0.0 ? 1 : 0);
    return filtered(layer, inLayer(layer, normalize(way), size[axis]));
  }
  // The first cascade that holds the point is the sharpest.
  for (int layer = layers.x; layer < layers.y; layer++) {
    vec3 at = inLayer(layer, way, 1.0);
    if (all(lessThan(abs(at - 0.5), vec3(0.497)))) {
      return filtered(layer, at);
    }
  }
  return 1.0;
}
