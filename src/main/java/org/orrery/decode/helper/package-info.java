/** The process that imports meshes, so that a crash there does not end the editor. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode.helper;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
