// Light is summed on squared colours, which is close to sRGB's curve and far cheaper.
uniform sampler2D baseTexture;
uniform sampler2D emissionTexture;
uniform vec4 emission;
uniform float cutoff;

in vec2 uv;
in vec4 tint;
out vec4 result;

#ifdef LIGHTS
uniform vec4 lightPlace[LIGHTS];   // a position where w is 1, else the way to the light
uniform vec4 lightColour[LIGHTS];  // w is one over the range squared
uniform vec3 ambient;

in vec3 place;
in vec3 facing;

vec3 incoming() {
  vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
  // Ambient light is stronger from above and from the viewer, so that unlit sides keep their form.
  vec3 sum = ambient * (0.8 + 0.25 * normal.y - 0.35 * dot(normal, viewForward));
  for (int i = 0; i < LIGHTS; i++) {
    vec3 way = lightPlace[i].xyz - place * lightPlace[i].w;
    float squared = max(dot(way, way), 1e-20);
    float left = max(1.0 - squared * lightColour[i].w, 0.0);
    sum += lightColour[i].rgb * (left * left * max(dot(normal, way), 0.0) * inversesqrt(squared));
  }
  return sum;
}
#endif

void main() {
  writeDepth();
#ifdef TEXTURE
  vec4 texel = texture(baseTexture, uv);
#else
  vec4 texel = vec4(1.0);
#endif
#ifdef EMISSION_TEXTURE
  vec3 glow = emission.rgb * texture(emissionTexture, uv).rgb;
#else
  vec3 glow = emission.rgb * texel.rgb;
#endif
#ifdef LINEAR_TINT
  vec4 base = vec4(sqrt(max(tint.rgb, 0.0)), tint.a) * texel;
#else
  vec4 base = tint * texel;
#endif
#ifdef ALPHA_MASK
  if (base.a < cutoff) {
    discard;
  }
#endif
#ifdef LIGHTS
  result.rgb = sqrt(base.rgb * base.rgb * incoming() + glow * glow);
#else
  result.rgb = max(base.rgb, glow);
#endif
#ifdef ALPHA_BLEND
  result.a = base.a;
#else
  result.a = 1.0;
#endif
}
