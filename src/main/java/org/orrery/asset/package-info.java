/** The kinds of asset file, and the reasons why an asset cannot be shown. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
