/**
 * The user's operations on entities, composed from primitive edits. Each operation runs inside a
 * transaction, leaves the model up to date, and throws a refusal if it cannot be done.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
