/** Finds where convex shapes meet. It knows nothing of entities. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.collision;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
