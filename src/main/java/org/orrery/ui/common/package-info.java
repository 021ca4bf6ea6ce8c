/** What the panels share: commands, dialogs, icons and small controls. */
@NullMarked
package org.orrery.ui.common;

import org.jspecify.annotations.NullMarked;
