/** Scene nodes, the camera and picking, and the immutable frames that the renderer draws. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.scene;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
