/** The commands that need no display: one class each. Standard output carries only the result. */
@NullMarked
package org.orrery.cli;

import org.jspecify.annotations.NullMarked;
