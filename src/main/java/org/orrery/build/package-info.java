/** Writes a project, with its assets, into a folder for the game. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.build;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
