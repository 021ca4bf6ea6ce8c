/** Shows entities as scene nodes, both as they stand in a file and as a game plays them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.runtime.preview;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
