/** The native decoders: stb for images, and Assimp, in a process of its own, for meshes. */
@NullMarked
package org.orrery.decode;

import org.jspecify.annotations.NullMarked;
