/** The native decoders: stb for images, and Assimp, in a process of its own, for meshes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
