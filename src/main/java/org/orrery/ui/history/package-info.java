/** The list of undo steps. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.history;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
