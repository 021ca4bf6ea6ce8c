/** Converts an Irrlicht scene into a library and a template. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.convert;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
