// Precedes every shader. Space is the world's, moved so that the eye is at the origin.
uniform mat4 projection;
uniform vec3 eyeRounded;
uniform vec3 eyeRest;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewForward;
uniform float targetDistance;
uniform float parallel;  // 1 in an orthographic view, else 0
