// Precedes every vertex shader.
layout(location = 0) in vec3 position;
layout(location = 4) in vec3 axisX;
layout(location = 5) in vec3 axisY;
layout(location = 6) in vec3 axisZ;
layout(location = 7) in vec3 originRounded;
layout(location = 8) in vec3 originRest;

// Keeps the compiler from regrouping the sum below, which would lose the small parts.
invariant gl_Position;

vec3 instanceOrigin() {
  return (originRounded - eyeRounded) + (originRest - eyeRest);
}

vec3 placed(vec3 point) {
  return instanceOrigin() + mat3(axisX, axisY, axisZ) * point;
}

#ifdef DEEP
out float pastTarget;
#endif

vec4 projected(vec3 point) {
#ifdef DEEP
  pastTarget = dot(point, viewForward) / targetDistance - 1.0;
#endif
  return projection * vec4(point, 1.0);
}

uniform vec4 lift;

// Draws a point a shade nearer, at the same pixel, so that a line wins against a surface it lies in.
vec4 lifted(vec3 point) {
  return projected(point * lift.w + lift.xyz);
}
