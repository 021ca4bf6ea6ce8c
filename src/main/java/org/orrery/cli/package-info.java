/** The commands that need no display: one class each. Standard output carries only the result. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.cli;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
