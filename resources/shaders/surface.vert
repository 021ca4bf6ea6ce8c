layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texturePoint;
layout(location = 3) in vec4 vertexColour;

uniform vec4 baseColour;

#ifdef POSED
layout(location = 9) in vec3 boundPosition;
layout(location = 10) in vec3 boundNormal;
layout(location = 11) in vec4 joints;
layout(location = 12) in vec4 weights;

// Three rows for each joint, then a target and its weight for each blend.
uniform samplerBuffer pose;
#ifdef MORPHED
uniform samplerBuffer targets;
uniform int vertexCount;
uniform int firstBlend;
uniform int blendCount;
#endif

vec4 row(int index) {
  ivec4 at = 3 * ivec4(joints) + index;
  return weights.x * texelFetch(pose, at.x) + weights.y * texelFetch(pose, at.y)
      + weights.z * texelFetch(pose, at.z) + weights.w * texelFetch(pose, at.w);
}
#endif

// The cofactors transform a normal under any scale; a mirror turns them inwards.
vec3 turned(mat3 axes, vec3 direction) {
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  return normalize(cofactors * direction) * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

void shape(out vec3 point, out vec3 direction) {
#ifdef POSED
  point = boundPosition;
  direction = boundNormal;
#ifdef MORPHED
  for (int i = 0; i < blendCount; i++) {
    vec2 blend = texelFetch(pose, firstBlend + i).xy;
    int at = 2 * (int(blend.x) * vertexCount + gl_VertexID);
    point += blend.y * texelFetch(targets, at).xyz;
    direction += blend.y * texelFetch(targets, at + 1).xyz;
  }
#endif
  mat4x3 skin = transpose(mat3x4(row(0), row(1), row(2)));
  point = skin * vec4(point, 1.0);
  direction = turned(mat3(skin), direction);
#else
  point = position;
  direction = normal;
#endif
}

out vec2 uv;
out vec4 tint;
#if defined(LIGHTS) || defined(PHYSICAL)
out vec3 place;
out vec3 facing;
#endif
#ifdef UV_TRANSFORMS
layout(location = 13) in vec2 secondTexturePoint;
out vec2 secondUv;
#endif
#ifdef TANGENTS
layout(location = 14) in vec4 vertexTangent;
out vec4 tangent;
#endif

void main() {
#ifdef SPRITE
  vec3 point = instanceOrigin()
      + 0.5 * (viewRight * position.x * axisX.x + viewUp * position.y * axisY.y);
  uv = 0.5 + vec2(0.5, -0.5) * position.xy;
  tint = baseColour;
#else
  vec3 own;
  vec3 ownNormal;
  shape(own, ownNormal);
  vec3 point = placed(own);
  uv = texturePoint;
  tint = baseColour * vertexColour;
#endif
#if defined(PHYSICAL)
  tint.rgb = linear(baseColour.rgb) * linear(vertexColour.rgb);
#elif defined(LINEAR_TINT)
  tint.rgb *= tint.rgb;
#endif
#ifdef UV_TRANSFORMS
  secondUv = secondTexturePoint;
#endif
#ifdef TANGENTS
  mat3 axes = mat3(axisX, axisY, axisZ);
  float hand = dot(axisX, cross(axisY, axisZ)) < 0.0 ? -1.0 : 1.0;
  tangent = vec4(axes * vertexTangent.xyz, hand * vertexTangent.w);
#endif
#if defined(LIGHTS) || defined(PHYSICAL)
  facing = turned(mat3(axisX, axisY, axisZ), ownNormal);
  place = point;
#endif
#ifdef LIFTED
  gl_Position = lifted(point);
#else
  gl_Position = projected(point);
#endif
}
