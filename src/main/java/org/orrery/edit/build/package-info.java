/** Turns a project into the flat files that a plain loader reads. It touches no disk. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.build;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
