/** The list of undo steps. */
@NullMarked
package org.orrery.ui.history;

import org.jspecify.annotations.NullMarked;
