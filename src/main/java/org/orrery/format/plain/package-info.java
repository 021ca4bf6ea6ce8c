/** XML files whose meaning Orrery does not know. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.format.plain;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
