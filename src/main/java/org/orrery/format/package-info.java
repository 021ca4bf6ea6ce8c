/** One format for each kind of file, and the list that registers them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.format;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
