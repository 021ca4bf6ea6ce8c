/** The table's named views in the project's settings, and what each open table remembers. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.table.views;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
