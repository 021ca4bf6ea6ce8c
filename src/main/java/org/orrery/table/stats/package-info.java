/** The numbers behind the table's footer, colour scale and chart. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.table.stats;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
