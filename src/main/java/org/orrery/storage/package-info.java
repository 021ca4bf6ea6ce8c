/** Moves documents between memory and the disk without ever leaving a half-written file. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.storage;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
