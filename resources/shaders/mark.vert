void main() {
  gl_Position = lifted(placed(position));
}
