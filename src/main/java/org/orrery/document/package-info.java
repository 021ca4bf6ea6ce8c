/**
 * Open files and the only way to change them: primitive edits, grouped in transactions, with one
 * history and one batch of change events each.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.document;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
