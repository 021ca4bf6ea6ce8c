/**
 * The maths of the move, rotate and scale gizmos: where their handles are on screen, and what
 * dragging one means.
 */
@NullMarked
package org.orrery.scene.gizmo;

import org.jspecify.annotations.NullMarked;
