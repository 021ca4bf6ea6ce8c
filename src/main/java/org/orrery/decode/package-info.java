/**
 * The decoders: stb for most images, Assimp for most meshes, in a process of its own, and readers
 * for the formats that those lack.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
