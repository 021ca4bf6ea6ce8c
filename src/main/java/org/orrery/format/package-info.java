/** One format for each kind of file, and the list that registers them. */
@NullMarked
package org.orrery.format;

import org.jspecify.annotations.NullMarked;
