/** Operating system services: the user's folders, preferences and log, and watching files. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.platform;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
