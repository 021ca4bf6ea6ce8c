/**
 * The maths of the move, rotate and scale gizmos: their handles' positions on screen, and the
 * effect of dragging a handle.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.scene.gizmo;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
