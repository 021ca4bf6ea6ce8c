uniform samplerCube sky;

in vec3 direction;
out vec4 result;

void main() {
  result = vec4(texture(sky, direction).rgb, 1.0);
}
