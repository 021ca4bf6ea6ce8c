/**
 * The maths of the move, rotate and scale gizmos: where their handles are on screen, and what
 * dragging one means.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.scene.gizmo;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
