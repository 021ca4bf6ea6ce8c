/** The panel that searches a project's values. */
@NullMarked
package org.orrery.ui.search;

import org.jspecify.annotations.NullMarked;
