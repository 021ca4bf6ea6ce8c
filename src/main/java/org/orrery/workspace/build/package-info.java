/** Builds a project into a folder, for the window and the command line alike. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.workspace.build;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
