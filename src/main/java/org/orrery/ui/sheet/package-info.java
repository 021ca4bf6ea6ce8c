/**
 * The property sheet. The selection's members become rows, rows become lines, and only the lines in
 * sight get views.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.sheet;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
