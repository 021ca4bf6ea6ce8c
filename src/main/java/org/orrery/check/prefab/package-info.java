/** The rules for a game's definitions, which follow from its profile and its schema. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.check.prefab;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
