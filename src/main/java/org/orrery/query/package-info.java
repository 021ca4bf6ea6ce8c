/** Lists, explains and compares the effective values of a project's entities. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.query;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
