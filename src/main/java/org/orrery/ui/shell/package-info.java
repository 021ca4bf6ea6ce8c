/** The window: where the panels meet, and where the commands are declared. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.shell;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
