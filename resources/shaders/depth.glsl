// Precedes every fragment shader. One that is tested against depth calls writeDepth.
#ifdef DEEP
in float pastTarget;

// Finest at the target, and with room for a million million times its distance either way.
void writeDepth() {
  gl_FragDepth = 0.5 - sign(pastTarget) * log2(1.0 + abs(pastTarget)) / 84.0;
}
#else
void writeDepth() {}
#endif
