/** The table panel: a grid of the active file's entities, and the preview of a CSV import. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.table;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
