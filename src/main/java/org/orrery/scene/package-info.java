/** Scene nodes, the camera and picking, and the immutable frames that the renderer draws. */
@NullMarked
package org.orrery.scene;

import org.jspecify.annotations.NullMarked;
