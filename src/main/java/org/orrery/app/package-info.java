/** The entry point, which starts the window or runs a command. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.app;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
