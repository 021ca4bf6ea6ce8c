/** The property sheet: its rows, and the skin that reuses them from one selection to the next. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.sheet;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
