/**
 * Turns another program's scene into a library and a template, for the window and the command line
 * alike.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.workspace.convert;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
