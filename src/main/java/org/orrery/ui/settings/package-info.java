/** The dialog for a project's settings. */
@NullMarked
package org.orrery.ui.settings;

import org.jspecify.annotations.NullMarked;
