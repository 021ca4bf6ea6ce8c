/** What the panels share: commands, dialogs, icons and small controls. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.common;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
