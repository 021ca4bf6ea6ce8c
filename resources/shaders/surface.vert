layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texturePoint;
layout(location = 3) in vec4 vertexColour;

uniform vec4 baseColour;
uniform vec2 cell;

out vec2 uv;
out vec4 tint;
#ifdef LIGHTS
out vec3 place;
out vec3 facing;
#endif

void main() {
#ifdef SPRITE
  vec3 point = instanceOrigin()
      + 0.5 * (viewRight * position.x * axisX.x + viewUp * position.y * axisY.y);
  uv = (0.5 + vec2(0.5, -0.5) * position.xy) * cell;
  tint = baseColour;
#else
  vec3 point = placed(position);
  uv = texturePoint;
  tint = baseColour * vertexColour;
#endif
#ifdef LIGHTS
  // The cofactors transform a normal under any scale; a mirror turns them inwards.
  mat3 cofactors = mat3(cross(axisY, axisZ), cross(axisZ, axisX), cross(axisX, axisY));
  facing = normalize(cofactors * normal) * (dot(axisX, cofactors[0]) < 0.0 ? -1.0 : 1.0);
  place = point;
#endif
  gl_Position = projection * vec4(point, 1.0);
}
