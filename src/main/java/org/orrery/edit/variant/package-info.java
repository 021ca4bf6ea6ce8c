/** Stores the edits of a variant as differences, and reverts or pushes them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.variant;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
