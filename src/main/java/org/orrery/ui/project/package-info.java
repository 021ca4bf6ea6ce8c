/** The panel that lists the project's files by kind. */
@NullMarked
package org.orrery.ui.project;

import org.jspecify.annotations.NullMarked;
