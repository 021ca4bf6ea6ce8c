/** Decodes assets in the background, caches them, and evicts the assets whose files change. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset.store;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
