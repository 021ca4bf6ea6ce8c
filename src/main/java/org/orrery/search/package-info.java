/** Finds and replaces values, and lists what uses an entity. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.search;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
