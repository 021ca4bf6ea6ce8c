/** Decodes assets in the background, keeps them, and reloads those that change. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset.store;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
