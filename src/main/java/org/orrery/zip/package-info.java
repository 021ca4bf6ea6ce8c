/** Reads zip archives. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.zip;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
