/** Builds meshes from imported data, and reads the mesh formats that need no library. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode.mesh;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
