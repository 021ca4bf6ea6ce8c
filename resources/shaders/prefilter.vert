out vec2 point;

void main() {
  point = position.xy;
  gl_Position = vec4(position.xy, 0.5, 1.0);
}
