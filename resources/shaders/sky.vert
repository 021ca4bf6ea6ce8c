uniform vec2 slopes;
uniform float hand;
uniform vec3 turn[3];

out vec3 direction;

void main() {
  direction = viewForward + viewRight * position.x * slopes.x + viewUp * position.y * slopes.y;
  direction = mat3(turn[0], turn[1], turn[2]) * direction;
  direction.z *= hand;
  gl_Position = vec4(position.xy, 0.5, 1.0);
}
