/** Reads the text of Lua scripts without running it, and describes the project to Lua editors. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.model.lua;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
