/** What the window shows of a playing game: its tree, its values and its actions. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.play;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
