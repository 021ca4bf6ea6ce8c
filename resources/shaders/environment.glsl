// The sky's light on a surface, by the split-sum method, from the textures that Environment makes.
uniform samplerCube reflections;
uniform samplerCube irradiance;
uniform sampler2D reflectance;
uniform mat4 toSky;
uniform float skyStrength;

vec3 fromEnvironment(float open) {
  float seen = dot(normal, toEye);
  vec2 sums = textureLod(reflectance, vec2(seen, roughness), 0.0).xy;
  // The middle of a rough surface's lobe lies nearer to the normal than the mirror direction does.
  float alpha = roughness * roughness;
  vec3 way = mix(normal, reflect(-toEye, normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
  float level = 5.0 * pow(roughness + 1e-6, 1.0 / 1.5);
  vec3 mirrored = textureLod(reflections, mat3(toSky) * way, level).rgb;
  vec3 scattered = textureLod(irradiance, mat3(toSky) * normal, 0.0).rgb;
  return skyStrength * open * (mirrored * (specular * sums.x + sums.y)
      + scattered * diffuse * (1.0 - 0.04 * sums.x - sums.y));
}
