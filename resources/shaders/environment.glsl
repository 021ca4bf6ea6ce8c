// The sky's light on a surface, by the split-sum method, from the textures that Environment makes.
uniform samplerCube reflections;
uniform samplerCube irradiance;
uniform sampler2D reflectance;
uniform mat4 toSky;
uniform float skyStrength;

#ifdef SKY_OCCLUSION
uniform sampler2D skyOcclusion;

// Averages the results of occlusion.frag over the nearby pixels that show the same surface.
vec2 openShares() {
  float distance = dot(place, viewForward);
  float tolerance = 4.0 * (fwidth(distance) + length(dFdx(place)));
  vec3 sum = vec3(0.001);
  for (int i = 0; i < 16; i++) {
    ivec2 at = ivec2(gl_FragCoord.xy) + ivec2(i % 4, i / 4) - 2;
    vec3 traced = texelFetch(skyOcclusion, clamp(at, ivec2(0), textureSize(skyOcclusion, 0) - 1), 0).xyz;
    sum += vec3(traced.xy, 1.0) * step(abs(traced.z - distance), tolerance);
  }
  return sum.xy / sum.z;
}
#else
vec2 openShares() {
  return vec2(1.0);
}
#endif

vec3 fromEnvironment(float baked) {
  float seen = dot(normal, toEye);
  vec2 sums = textureLod(reflectance, vec2(seen, roughness), 0.0).xy;
  // The middle of a rough surface's lobe lies nearer to the normal than the mirror direction does.
  float alpha = roughness * roughness;
  vec3 way = mix(normal, reflect(-toEye, normal), (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
  float level = 5.0 * pow(roughness + 1e-6, 1.0 / 1.5);
  vec3 mirrored = textureLod(reflections, mat3(toSky) * way, level).rgb;
  vec3 scattered = textureLod(irradiance, mat3(toSky) * normal, 0.0).rgb;
  vec2 open = min(openShares(), baked);
  // What hides the sky is taken to be of this material, and to reflect some of the same light.
  vec3 bounced = 0.6 * scattered * (diffuse + specular);
  return skyStrength * (mix(bounced, mirrored, open.y) * (specular * sums.x + sums.y)
      + mix(bounced, scattered, open.x) * diffuse * (1.0 - 0.04 * sums.x - sums.y));
}
