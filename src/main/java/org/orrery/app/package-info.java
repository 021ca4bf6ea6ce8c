/** The entry point, and the wiring of the window. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.app;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
