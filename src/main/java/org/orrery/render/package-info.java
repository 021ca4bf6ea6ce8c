/** Draws frames with OpenGL 3.3 into pictures in memory, on a thread of its own. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.render;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
