/** Commands, and the groups that place them in menus and toolbars. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.command;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
