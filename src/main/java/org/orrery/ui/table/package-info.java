/** The table panel: a grid of the active file's entities, and the preview of a CSV import. */
@NullMarked
package org.orrery.ui.table;

import org.jspecify.annotations.NullMarked;
