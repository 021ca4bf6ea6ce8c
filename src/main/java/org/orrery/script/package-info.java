/** Runs Lua in a sandbox. It knows nothing of entities. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.script;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
