/**
 * The open project: its documents, problems, selection and preview, and the actions on them. The
 * window and the command line both work through it. No JavaFX.
 */
@NullMarked
package org.orrery.workspace;

import org.jspecify.annotations.NullMarked;
