/** Thumbnails of meshes and images, drawn in the background and cached on disk. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.thumbnails;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
