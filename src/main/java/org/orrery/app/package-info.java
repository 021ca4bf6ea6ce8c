/** The entry point, and the wiring of the window. */
@NullMarked
package org.orrery.app;

import org.jspecify.annotations.NullMarked;
