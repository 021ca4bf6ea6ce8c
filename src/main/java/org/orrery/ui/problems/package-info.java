/** The panel that lists what the rules found. */
@NullMarked
package org.orrery.ui.problems;

import org.jspecify.annotations.NullMarked;
