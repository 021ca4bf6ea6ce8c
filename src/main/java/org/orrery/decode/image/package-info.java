/** Decodes image files. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode.image;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
