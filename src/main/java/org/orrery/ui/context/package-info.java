/** The state and services that all panels of one open project share. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.context;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
