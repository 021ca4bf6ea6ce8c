/** How each type of value is written in a file and typed in a field. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.schema.value;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
