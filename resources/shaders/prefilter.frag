// Integrates over the GGX distribution: a face of the blurred sky, or the table of reflectances.
uniform int samples;

in vec2 point;
out vec4 result;

const float PI = 3.14159265;

// A microfacet's normal about +Z. Together they follow the distribution evenly.
vec3 microfacet(int index, float alpha2) {
  float share = (float(index) + 0.5) / float(samples);
  float angle = 2.0 * PI * fract(float(index) * 0.61803399);
  float cosine2 = (1.0 - share) / (1.0 + (alpha2 - 1.0) * share);
  return vec3(sqrt(max(1.0 - cosine2, 0.0)) * vec2(cos(angle), sin(angle)), sqrt(cosine2));
}

#ifdef REFLECTANCE
// X is the cosine to the eye, and Y the roughness. The result multiplies F0, and is added to it.
void main() {
  float seen = 0.5 + 0.5 * point.x;
  float alpha2 = pow(0.5 + 0.5 * point.y, 4.0);
  vec3 toEye = vec3(sqrt(1.0 - seen * seen), 0.0, seen);
  vec2 sum = vec2(0.0);
  for (int i = 0; i < samples; i++) {
    vec3 halfway = microfacet(i, alpha2);
    float facing = clamp(dot(toEye, halfway), 0.0, 0.99999);
    float lit = max(reflect(-toEye, halfway).z, 0.0);
    float visibility = 0.5 / (lit * sqrt(seen * seen * (1.0 - alpha2) + alpha2)
        + seen * sqrt(lit * lit * (1.0 - alpha2) + alpha2));
    float grazing = pow(1.0 - facing, 5.0);
    sum += vec2(1.0 - grazing, grazing) * 4.0 * visibility * lit * facing / halfway.z;
  }
  result = vec4(sum / float(samples), 0.0, 1.0);
}
#else
uniform samplerCube sky;
uniform vec3 face[3];  // its middle, and the directions of its two coordinates
uniform float roughness;

void main() {
  vec3 normal = normalize(face[0] + point.x * face[1] + point.y * face[2]);
  vec3 across = normalize(cross(face[2], normal));
  mat3 basis = mat3(across, cross(normal, across), normal);
  float alpha2 = pow(max(roughness, 0.02), 4.0);
  float texel = 4.0 * PI / (6.0 * pow(float(textureSize(sky, 0).x), 2.0));
  vec4 sum = vec4(0.0);
  for (int i = 0; i < samples; i++) {
    vec3 halfway = microfacet(i, alpha2);
    vec3 way = reflect(vec3(0.0, 0.0, -1.0), halfway);
    // Each sample reads the mipmap that covers its share of the sphere, so that none misses a sun.
    float spread = halfway.z * halfway.z * (alpha2 - 1.0) + 1.0;
    float covered = 4.0 * PI * spread * spread / (alpha2 * float(samples));
    float level = 0.5 * log2(max(covered / texel, 1.0));
    sum += vec4(textureLod(sky, basis * way, level).rgb, 1.0) * max(way.z, 0.0);
  }
  result = sum / sum.a;
}
#endif
