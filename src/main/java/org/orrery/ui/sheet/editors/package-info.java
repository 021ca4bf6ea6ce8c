/** One editor for each type of value. */
@NullMarked
package org.orrery.ui.sheet.editors;

import org.jspecify.annotations.NullMarked;
