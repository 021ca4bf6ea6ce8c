/**
 * Reads and saves documents without ever leaving a half-written file, and keeps the data for crash
 * recovery.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.storage;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
