/** Runs a template or save inside the editor. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.play;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
