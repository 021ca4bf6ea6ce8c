/** What Orrery keeps for its user outside any project: folders, preferences and the log. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.platform;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
