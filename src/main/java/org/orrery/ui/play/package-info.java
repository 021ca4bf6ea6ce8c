/** Play mode: its commands, the live tree and sheet, and the log of actions. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.play;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
