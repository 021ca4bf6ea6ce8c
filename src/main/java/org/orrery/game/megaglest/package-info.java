/** Support for MegaGlest. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.game.megaglest;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
