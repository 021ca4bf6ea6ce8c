/** Decoded meshes, with their materials and animation. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset.mesh;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
