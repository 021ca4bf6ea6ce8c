/** Runs the rules on a project, and applies their fixes in bulk. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.check;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
