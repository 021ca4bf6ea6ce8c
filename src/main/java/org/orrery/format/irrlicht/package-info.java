/** Irrlicht's scene files. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.format.irrlicht;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
