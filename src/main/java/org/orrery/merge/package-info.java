/** Compares and merges versions of a file by entity and member. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.merge;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
