/** Edits a project's classes, components and actions, and infers them from its data. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.schema;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
