/**
 * The live 3D view: it asks for a frame when something changed, and shows the picture that comes
 * back.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.viewport;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
