/**
 * The 3D viewport. It requests a frame after each change, and shows the picture that the renderer
 * returns.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.viewport;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
