/** Changes that update every use across a project, and their previews. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.refactor;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
