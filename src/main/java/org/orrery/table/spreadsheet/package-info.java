/** Reads and writes the files and text of spreadsheets. It knows nothing of entities. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.table.spreadsheet;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
