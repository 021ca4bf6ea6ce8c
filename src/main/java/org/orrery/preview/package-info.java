/** Shows files and running games as scene nodes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.preview;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
