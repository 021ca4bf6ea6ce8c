/** The main window, which assembles the panels, menus and toolbars. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.window;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
