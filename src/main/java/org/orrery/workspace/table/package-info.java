/**
 * A file's entities as rows and their members as columns: reading and editing cells, the
 * clipboard's text, and CSV.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.workspace.table;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
