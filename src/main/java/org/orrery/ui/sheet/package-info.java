/** The property sheet: its rows, and the skin that reuses them from one selection to the next. */
@NullMarked
package org.orrery.ui.sheet;

import org.jspecify.annotations.NullMarked;
