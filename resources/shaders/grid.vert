uniform vec3 origin;
uniform float spacing;

out vec3 place;

void main() {
  place = origin + position * spacing;
  gl_Position = lifted(place);
}
