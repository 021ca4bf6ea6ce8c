/** Imports meshes with Assimp. It runs in the helper process. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode.assimp;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
