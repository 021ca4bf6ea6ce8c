/** Builds a project into a folder, for the window and the command line alike. */
@NullMarked
package org.orrery.workspace.build;

import org.jspecify.annotations.NullMarked;
