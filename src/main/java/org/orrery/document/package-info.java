/**
 * Open files and the only way to change them: primitive edits grouped in transactions, an undo
 * history, and batches of change events.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.document;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
