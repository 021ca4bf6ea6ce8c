uniform vec2 halfSize;

out vec2 point;

void main() {
  point = position.xy;
  gl_Position = lifted(instanceOrigin());
  gl_Position.xy += point * halfSize * gl_Position.w;
}
