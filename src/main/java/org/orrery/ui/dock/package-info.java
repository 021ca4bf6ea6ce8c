/** Resizable side panels, and keyboard travel between panels. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.dock;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
