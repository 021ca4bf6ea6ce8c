/** Turns a project's XML into the flat files that a plain loader reads. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.build.flat;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
