/** Moves, rotates and groups entities while keeping their world transforms. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.layout;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
