uniform vec2 slopes;
uniform float hand;

out vec3 direction;

void main() {
  direction = viewForward + viewRight * position.x * slopes.x + viewUp * position.y * slopes.y;
  direction.z *= hand;
  gl_Position = vec4(position.xy, 0.5, 1.0);
}
