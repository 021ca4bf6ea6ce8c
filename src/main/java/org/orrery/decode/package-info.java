/** Decodes asset files, with a cache and a helper process for meshes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
