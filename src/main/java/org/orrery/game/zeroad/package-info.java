/** Support for 0 A.D. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.game.zeroad;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
