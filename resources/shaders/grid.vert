uniform vec3 origin;
uniform float spacing;
uniform vec3 planeX;
uniform vec3 planeZ;

out vec3 place;

void main() {
  place = origin + (planeX * position.x + planeZ * position.z) * spacing;
  gl_Position = lifted(place);
}
