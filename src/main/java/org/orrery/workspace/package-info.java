/**
 * The open project: its documents, problems, selection and preview, and the actions on them. The
 * window and the command line both work through it. No JavaFX.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.workspace;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
