/** The kinds of asset file, and why one cannot be shown. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
