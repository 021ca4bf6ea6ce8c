/** Finds values, and what uses an entity, across a project. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.workspace.find;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
