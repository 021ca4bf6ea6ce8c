/** Lists of listeners, and the subscriptions that remove a listener again. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.event;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
