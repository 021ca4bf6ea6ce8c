/** Finds a project's art, and holds it as meshes, images and skies decoded in the background. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
