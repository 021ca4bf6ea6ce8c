/** Moves documents between memory and the disk without ever leaving a half-written file. */
@NullMarked
package org.orrery.storage;

import org.jspecify.annotations.NullMarked;
