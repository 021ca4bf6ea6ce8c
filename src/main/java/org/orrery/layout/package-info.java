/** Moves, turns and groups entities while keeping their places in the world. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.layout;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
