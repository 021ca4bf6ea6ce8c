/** A game's entity definitions across all layers: their names, parents and effective values. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.prefab;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
