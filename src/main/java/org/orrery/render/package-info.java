/** Draws frames with OpenGL 3.3 into pictures in memory, on a thread of its own. */
@NullMarked
package org.orrery.render;

import org.jspecify.annotations.NullMarked;
