uniform vec2 slopes;
uniform mat4 toSky;

out vec3 direction;

void main() {
  direction = viewForward + viewRight * position.x * slopes.x + viewUp * position.y * slopes.y;
  direction = mat3(toSky) * direction;
  gl_Position = vec4(position.xy, 0.5, 1.0);
}
