/** Reads Wavefront OBJ and MTL files with the de.javagl Obj library. Runs in the helper process. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode.obj;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
