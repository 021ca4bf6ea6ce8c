/** Support for RimWorld: its load folders, conditions and patches. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.game.rimworld;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
