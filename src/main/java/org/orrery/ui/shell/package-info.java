/** The window: where the panels meet, and where the commands are declared. */
@NullMarked
package org.orrery.ui.shell;

import org.jspecify.annotations.NullMarked;
