/** The dialog for a project's settings. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.settings;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
