/** Decoded images and skies. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset.image;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
