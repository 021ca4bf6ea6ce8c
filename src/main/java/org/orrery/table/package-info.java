/** A file's entities as rows and columns, and their exchange with spreadsheets. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.table;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
